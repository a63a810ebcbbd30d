# Effects, as the rules tell them.
PDA:
  moves:
    applyEffect: Appliquer un effet
    receiveEffect: Recevoir un effet
    removeEffect: Retirer un effet
  terms:
    effect: Circonstances
    fixed: Valeur fixe
    ready:
      darkness: Obscurité
      cover: Couvert
      surprised: Surprise
      held: Entrave
      poisoned: Poison
      burning: Flammes
      regeneration: Régénération
      inspired: Inspiration
  rolls: { healing: Soin }
  amounts: { aHealing: "un soin qui guérit {points}" }
  floats:
    relief:
      amounts: { aHealing: "Soigné{target||e}" }
    state:
      effect: { started: "{effect}" }
  effects:
    within: "{label} [{effects}]"
    rolls:
      attack: Attaques
      defense: Défense
      damage: Dégâts
      soak: Absorption
      check: Tests
      healing: Soins
      initiative: Initiative
    said:
      sentence: "{effect} : {said}"
      next: "{first}, {second}"
      helps: aide de {by} {rolls}
      hinders: gêne de {by} {rolls}
      eases: baisse de {by} la difficulté pour {rolls}
      hardens: augmente de {by} la difficulté pour {rolls}
      against: "{rolls} contre son porteur"
      rolls:
        all: tous les jets
        attack: toutes les attaques
        defense: la défense
        damage: les dégâts
        soak: l'absorption
        check: les tests
        healing: les soins
        initiative: l'initiative
      raises: "{trait} +{by}"
      lowers: "{trait} −{by}"
      harms: inflige {harm} par tour
      heals: soigne {healing} par tour
      stopsActing: empêche d'agir
      stopsMoving: empêche de se déplacer
      scopes:
        all: tout le monde
        allies: les alliés
        enemies: les adversaires
        third: le troisième camp
        fourth: le quatrième camp
      secret: en secret
      whileWorn: tant que l'objet sert
      durations:
        rounds: "{count} {count|tour|tours}"
        fight: tout le combat
        minutes: "{count} {count|minute|minutes}"
        hours: "{count} {count|heure|heures}"
        days: "{count} {count|jour|jours}"
        removed: jusqu'à son retrait
  events:
    effect:
      started: "{actor} est sous l'effet « {effect} »."
      renewed: L'effet « {effect} » est renouvelé pour {actor}.
      ended: L'effet « {effect} » prend fin pour {actor}.
      tooMany: "{actor} porte déjà {limit} effets : « {effect} » ne s'y ajoute pas."
      acts: L'effet « {effect} » agit sur {actor}.
      harmed: "{effect} : {actor} subit {harm}."
      harmedNone: "{effect} : {actor} n'en souffre pas."
      healed: "{effect} : {actor} reçoit {harm}."
      healedNone: "{effect} : {actor} ne récupère rien."
      helpless: "{actor} ne peut pas agir, et ne porte aucun coup."
      unmoved: "{actor} bouscule {target}, qui ne peut pas bouger."
      shared:
        started: L'effet « {effect} » touche {scope}.
        ended: L'effet « {effect} » prend fin pour {scope}.
  recap:
    borne: " ; {effects|effet|effets} en cours : {effects}"
    given:
      terms:
        ready:
          surprised: { effect: { shared: { started: "L'attaque prend {scope} par surprise.", ended: "" } } }
      amounts:
        aHealing:
          narratedHarm: &tends "{who} vient en aide {à:target}, qui reçoit {harm}."
          narratedMishap: &tended "{who} reçoit {harm}."
          harmSet: *tends
          harmSetSelf: *tended
          harm: *tended
    amounts: { aHealing: des soins }
    brief: { amounts: { aHealing: "{points}" } }
    figures: { effect: { harmed: "{harm}", healed: "{harm}" } }
    unlinked: { effect: { harmed: "", harmedNone: "", healed: "", healedNone: "", started: "" } }
    events:
      effect:
        started: "{who} est désormais sous l'effet « {effect} »."
        renewed: "{who} reste sous l'effet « {effect} »."
        ended: "{who} n'est plus sous l'effet « {effect} »."
        tooMany: ""
        harmed: "{who} subit {harm}, sous l'effet « {effect} »."
        harmedNone: "{who} ne souffre pas de l'effet « {effect} »."
        healed: "{who} reprend des forces, sous l'effet « {effect} »."
        healedNone: ""
  rules:
    effectTicks: Un effet blesse ou soigne à la fin de chaque tour, sans tenir compte de l'armure.
  refusals:
    cannotAct:
      named: "{actor} ne peut pas agir ({effects})."
      secret: "{actor} ne peut pas agir."
    cannotMove:
      named: "{actor} ne peut pas se déplacer ({effects})."
      secret: "{actor} ne peut pas se déplacer."
    missingEffect: Cet effet a déjà pris fin.
    tooManyEffects: "{actor} porte déjà {limit} effets, ce qui est le maximum. Retirez-en un d'abord."
  invalid:
    amount:
      formula: "« {field} » doit être un nombre entier de 1 à 999, ou des dés : 2, 1d6, 2d6+1."
      dice: "« {field} » doit lancer de 1 à 20 dés, de 2 à 100 faces."
      nothing: "« {field} » ne dépasserait jamais 0."
    effect:
      zero: "« {field} » ne peut pas valoir 0 : cela ne changerait rien."
      noRolls: "« {field} » : choisissez au moins une sorte de jet."
      aimed: "« {field} » : seuls les attaques, les dégâts, les tests et les soins visent quelqu'un."
      trait: "« {field} » n'est pas un trait qu'un effet peut changer dans ce jeu."
      kind: "« {field} » n'est pas une sorte de dégâts de ce jeu."
  elhen:
    floats:
      harm:
        amounts:
          light: "{count} blessures légères"
          scratch: "{count} égratignures"
          dazed: "Légèrement sonné{target||e}"
          stunned: "Sonné{target||e}"
          serious: "{count} blessures graves"
    form: { woundsHealed: Soin (grave = 3) }
    harmKinds:
      {
        light: Blessure légère,
        scratch: Égratignure,
        dazed: Léger étourdissement,
        stunned: Étourdissement,
        serious: Blessure grave,
      }
    amounts:
      light: "{amount} {count|blessure légère|blessures légères}"
      scratch: "{amount} {count|égratignure|égratignures}"
      dazed: "{amount} {count|léger étourdissement|légers étourdissements}"
      stunned: "{amount} {count|étourdissement|étourdissements}"
      serious: "{amount} {count|blessure grave|blessures graves}"
      healing: "{amount} {count|blessure légère|blessures légères}"
  skirmish:
    harmKinds: { pv: Pv }
    amounts: { pv: "{amount} pv de dégâts", healing: "{amount} pv" }
  vampire:
    form: { woundsHealed: Soin }
    harmKinds: { lethal: Létaux, bashing: Contondants, aggravated: Aggravés }
    amounts:
      lethal: "{amount} {count|niveau|niveaux} de dégâts létaux"
      bashing: "{amount} {count|niveau|niveaux} de dégâts contondants"
      aHealing: un soin qui rend {points}
      aggravated: "{amount} {count|niveau|niveaux} de dégâts aggravés"
      healing: "{amount} {count|niveau|niveaux} de santé"
  esteren:
    effects:
      said:
        harms: inflige {harm} par passe
        heals: soigne {healing} par passe
        durations: { rounds: "{count} {count|passe|passes}" }
    form: { woundsHealed: Soin }
    harmKinds: { wounds: Blessures }
    amounts:
      wounds: "{amount} {count|blessure|blessures}"
      healing: "{amount} {count|blessure|blessures}"
