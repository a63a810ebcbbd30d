# Spells, disciplines' powers and consumables.
TYPES:
  Item:
    elhenPower: Pouvoir (Elhen)
    skirmishPower: Pouvoir (Escarmouche)
    vampirePower: Pouvoir (Vampire)
    esterenPower: Pouvoir (Esteren)
PDA:
  itemTypes: { power: Pouvoirs et consommables }
  moves: { usePower: Utiliser un pouvoir }
  sheet: { show: Montrer dans le chat, refill: Recharger }
  fields:
    power:
      kind: Nature
      uses: { max: Utilisations (0 = illimitées), value: Restantes }
      gauge: { trait: Jauge dépensée, points: Points }
      targets: Agit sur
      most: Cibles au plus
      contact: Au contact
      radius: Rayon (m, 0 = aucun)
      test: { trait: Jet de l'utilisateur, with: Avec, difficulty: Difficulté }
      resistance:
        trait: Jet de chaque cible
        with: Résiste aussi avec
        difficulty: Difficulté pour résister
        halves: Qui résiste subit quand même la moitié des dégâts
      harm: { amount: Dégâts, kind: Sorte, armor: L'armure protège }
      healing: { amount: Soin, user: Soigne l'utilisateur plutôt que la cible }
  options:
    kind: { spell: Sort ou pouvoir, consumable: Consommable }
    targets:
      self: L'utilisateur
      one: Une cible
      several: Plusieurs cibles
      allies: Tous les alliés
      enemies: Tous les ennemis
  form:
    targets: Cibles
    center: Centré sur
    mostTargets: "{limit} {limit|cible|cibles} au plus."
    caught: "Dans un rayon de {radius} m : {caught}."
  costs: { gauge: "{points} en {gauge}" }
  intents:
    power: utilise « {power} »
    powerOn: utilise « {power} » sur {targets}
  card: { heldFor: "À confirmer : ce que subit {target}." }
  odds: { perTarget: par cible }
  outcomes:
    power:
      failed: Jet raté
      resisted: La cible résiste
      harmless: Aucun dégât
      halved: Moitié des dégâts
      takes: Le pouvoir agit
      hurt: Cible blessée
      felled: Hors de combat
  powers:
    none: Aucun
    headings: { cost: Coût, targets: Cibles, test: Jet, resistance: Résistance, result: Résultat }
    notes:
      resistance: Avec un jet de l'utilisateur, les deux jets s'opposent.
      result: "Un nombre ou des dés : 2, 1d6, 2d6+1. Laissez vide s'il n'y en a pas."
    said:
      one: "{first}"
      next: "{first} · {second}"
      targets:
        self: l'utilisateur
        one: une cible
        several: "{most} {most|cible|cibles} au plus"
        radius: "tous dans un rayon de {radius} m (sans carte, {most} {most|cible|cibles} au plus)"
        allies: tous les alliés
        enemies: tous les ennemis
      contact: au contact
      range: jusqu'à {range} m
      uses: "{left}/{max}"
      costs: "coût : {costs}"
      check: "{check} · {difficulty}"
      limited: "limité à {max} {max|utilisation|utilisations}"
      harms: "{harm}"
      heals: soigne {healing}
      drains: soigne l'utilisateur de {healing}
      halves: moitié des dégâts
      armor: l'armure protège
      noArmor: ignore l'armure
  events:
    aimed: "Cibles {de:actor} : {targets}."
    power:
      used: "{actor} utilise « {power} »."
      usedOn: "{actor} utilise « {power} » sur {target}."
      failed: "{actor} tente d'utiliser « {power} », en vain."
      paid: "{actor} dépense {costs}."
      resisted: "{actor} résiste."
      yielded: "{actor} ne résiste pas."
      harmed: "{actor} subit {harm}."
      harmedNone: "{actor} n'en souffre pas."
      halved: "{actor} résiste en partie, et subit {harm}."
      halvedNone: "{actor} résiste, et n'en souffre pas."
      healed: "{actor} reçoit {harm}."
      healedNone: "{actor} ne récupère rien."
  figures: { power: { paid: "coût : {costs}" } }
  rules:
    powerUse: Un pouvoir prend l'action de son utilisateur, et se paie même s'il échoue. Ses dégâts et son soin sont lancés une fois pour toutes les cibles. S'il doit blesser, il n'a d'autre effet que sur ceux qu'il blesse.
    powerResistance: Chaque cible fait son propre jet. Si le pouvoir demande un jet, les deux s'opposent ; sinon, il suffit à la cible de réussir.
  warnings:
    power:
      crowd: Un pouvoir atteint {limit} cibles au plus. Les suivantes ne seront pas touchées.
      unhurt: Il n'y a rien à soigner, et ce soin serait perdu.
  refusals:
    power:
      noneLeft: "{actor} n'a plus de « {power} »."
      noUses: "« {power} » n'a plus d'utilisation. Rechargez ce pouvoir sur la fiche."
      tooDear: "« {power} » coûte {cost}, et {actor} ne peut en dépenser que {left}."
      gaugeGone: "« {power} » se paie avec une jauge qui n'existe pas dans ce monde. Choisissez-en une autre sur sa fiche."
      ownTargets: "Les cibles de « {power} » ne se choisissent pas une à une."
      tooManyTargets: "« {power} » atteint {limit} {limit|cible|cibles} au plus."
      targetDead: "{target} est mort{target||e}."
      nobodyInRange: Personne n'est à portée de « {power} ».
      outOfRange: "{target} est à {metres} m, et ce pouvoir ne porte qu'à {range} m."
      tooManyUses: Il ne peut pas rester plus de {max} {max|utilisation|utilisations}.
  recap:
    together: { effect: { started: "{actors} sont désormais sous l'effet « {effect} »." } }
    untold: { power: { paid: "" } }
    unlinked: { power: { used: "", usedOn: "", failed: "" } }
    figures:
      power: { paid: "coût : {costs}", harmed: &harm "{harm}", halved: *harm, healed: "soin : {harm}" }
    events:
      power:
        used: ["{who} fait appel à « {power} ».", "{who} recourt à « {power} »."]
        usedOn: ["{who} utilise « {power} » sur {target}.", "{who} fait agir « {power} » sur {target}."]
        failed:
          ["{who} fait appel à « {power} », mais rien ne se passe.", "{who} tente d'utiliser « {power} », en vain."]
        resisted: ["{who} résiste.", "{who} tient bon."]
        yielded: ["{who} cède.", "{who} ne peut y résister."]
        harmed: ["{who} subit {harm}.", "{who} encaisse {harm}."]
        harmedNone: ["{who} n'en souffre pas.", "{who} s'en tire sans mal."]
        halved: ["{who} échappe au pire, mais subit {harm}.", "{who} résiste en partie, et subit {harm}."]
        halvedNone: "{who} résiste, et s'en tire sans mal."
        healed: ["{who} reprend des forces.", "{who} se sent déjà mieux."]
        healedNone: "{who} n'y gagne rien."
  skirmish:
    fields: { power: { cost: { health: Coût en pv } } }
    costs: { health: "{points} pv" }
    rules:
      powerUse: Un sort est une action longue, et un consommable une action simple. Il se paie même s'il échoue. Ses dégâts et son soin sont lancés une fois pour toutes les cibles. S'il doit blesser, il n'a d'autre effet que sur ceux qu'il blesse.
  vampire:
    fields: { power: { cost: { blood: Coût en sang, willpower: Coût en Volonté } } }
    costs:
      blood: "{points} {points|point|points} de sang"
      willpower: "{points} {points|point|points} de Volonté"
  esteren:
    fields: { power: { cost: { health: Coût en cases de santé } } }
    costs: { health: "{points} {points|case|cases} de santé" }
