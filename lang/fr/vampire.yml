TYPES:
  Actor: { vampireCharacter: Personnage (Vampire) }
  Item:
    vampireWeapon: Arme (Vampire)
    vampireArmor: Armure (Vampire)
    vampireShield: Bouclier (Vampire)
    vampireAbility: Capacité de la table (Vampire)
    vampireDiscipline: Discipline (Vampire)
    vampireGear: Équipement (Vampire)
PDA:
  vampire:
    name: Vampire
    pitch: Des groupements de d10, des intentions déclarées à rebours, du sang et de la Célérité.
    fields:
      nature: Espèce
      generation: Génération
      attributes: &attributes
        strength: Force
        dexterity: Dextérité
        stamina: Vigueur
        charisma: Charisme
        manipulation: Manipulation
        appearance: Apparence
        perception: Perception
        intelligence: Intelligence
        wits: Astuce
      abilities: &abilities
        alertness: Vigilance
        athletics: Athlétisme
        brawl: Bagarre
        dodge: Esquive
        empathy: Empathie
        expression: Expression
        intimidation: Intimidation
        leadership: Commandement
        subterfuge: Subterfuge
        legerdemain: Prestidigitation
        animals: Animaux
        archery: Archerie
        crafts: Artisanat
        commerce: Commerce
        ride: Équitation
        etiquette: Étiquette
        stealth: Furtivité
        melee: Mêlée
        performance: Représentation
        survival: Survie
        law: Droit
        academics: Érudition
        folklore: Folklore
        investigation: Investigation
        linguistics: Linguistique
        medicine: Médecine
        occult: Occultisme
        politics: Politique
        seneschal: Sénéchal
        theology: Théologie
      specialties:
        strength: Spécialité (Force)
        dexterity: Spécialité (Dextérité)
        stamina: Spécialité (Vigueur)
        charisma: Spécialité (Charisme)
        manipulation: Spécialité (Manipulation)
        appearance: Spécialité (Apparence)
        perception: Spécialité (Perception)
        intelligence: Spécialité (Intelligence)
        wits: Spécialité (Astuce)
        alertness: Spécialité (Vigilance)
        athletics: Spécialité (Athlétisme)
        brawl: Spécialité (Bagarre)
        dodge: Spécialité (Esquive)
        empathy: Spécialité (Empathie)
        expression: Spécialité (Expression)
        intimidation: Spécialité (Intimidation)
        leadership: Spécialité (Commandement)
        subterfuge: Spécialité (Subterfuge)
        legerdemain: Spécialité (Prestidigitation)
        animals: Spécialité (Animaux)
        archery: Spécialité (Archerie)
        crafts: Spécialité (Artisanat)
        commerce: Spécialité (Commerce)
        ride: Spécialité (Équitation)
        etiquette: Spécialité (Étiquette)
        stealth: Spécialité (Furtivité)
        melee: Spécialité (Mêlée)
        performance: Spécialité (Représentation)
        survival: Spécialité (Survie)
        law: Spécialité (Droit)
        academics: Spécialité (Érudition)
        folklore: Spécialité (Folklore)
        investigation: Spécialité (Investigation)
        linguistics: Spécialité (Linguistique)
        medicine: Spécialité (Médecine)
        occult: Spécialité (Occultisme)
        politics: Spécialité (Politique)
        seneschal: Spécialité (Sénéchal)
        theology: Spécialité (Théologie)
      disciplines: { celerity: Célérité, potence: Puissance, fortitude: Force d'âme }
      willpower: { max: Volonté, value: Points de Volonté }
      blood: Sang
      boosts: { strength: Force par le sang, dexterity: Dextérité par le sang, stamina: Vigueur par le sang }
      health:
        bashing: Dégâts contondants
        lethal: Dégâts létaux
        aggravated: Dégâts aggravés
        torpor: Torpeur
        dead: Mort{actor||e}
        track: Piste de santé
      ability: Capacité
      damage: Dés de dégâts
      damageType: Type de dégâts
      guards: Épée (permet la défense passive)
      equipped: En main ou sur soi
      protection: Dés d'absorption
      rating: Niveau
      specialty: Spécialité
    options:
      nature: { vampire: Vampire, ghoul: Goule, mortal: Mortel }
      ability: { brawl: Bagarre, melee: Mêlée, archery: Archerie, athletics: Athlétisme (lancer) }
      damageType: { bashing: Contondants, lethal: Létaux, aggravated: Aggravés }
    itemTypes:
      armor: Armures
      shield: Boucliers
      ability: Capacités de la table
      discipline: Autres disciplines
    sheet:
      attributes: Attributs
      abilities: Capacités
      disciplines: Disciplines
      showSpare: Spécialités et hauts niveaux
      groups:
        {
          physical: Physiques,
          social: Sociaux,
          mental: Mentaux,
          talents: Talents,
          skills: Compétences,
          knowledges: Connaissances,
        }
      otherTrack: Autre piste (bêtes)
      trackHint: "Le malus de chaque niveau avant l'invalidité, par ex. 0, 0, 1, 1, 3. Vide : la piste ordinaire."
      unmarked: Indemne
      blood: "{blood} sur {pool}, {perTurn} par tour"
      soak: { bashing: Absorption, lethal: contre le létal, aggravated: contre l'aggravé }
      weapon: "{dice} {dice|dé|dés}, dégâts {damage} {type}"
      armor: Absorption +{protection}
      heavyArmor: Absorption +{protection}, Dextérité −{penalty}
      rating: Niveau {rating}
    healthLevels:
      1: Contusion
      2: Blessure légère
      3: Blessure moyenne
      4: Blessure grave
      5: Handicap
      6: Infirmité
      7: Invalidité
    fists: Poings
    lostWeapon: une arme disparue
    noAbility: Aucune
    noDefense: Aucune
    traitPair: "{attribute} + {ability}"
    dice: "{dice} {dice|dé|dés}"
    pools: "{pools} {last|dé|dés}"
    bloodLeft: "sang : {blood}"
    means:
      fists: à mains nues
      brawl: au corps à corps ({weapon})
      melee: en mêlée ({weapon})
      archery: à distance ({weapon})
      athletics: au lancer ({weapon})
    phases:
      prepare:
        name: Sang et actions
        hint: "Étapes 1 à 3 : le sang, la Célérité, le nombre d'actions. L'initiative se tire ensuite."
        next: Tirer l'initiative
      declare:
        name: Intentions
        hint: "Étape 5 : chacun déclare, de la plus basse initiative à la plus haute."
        next: Passer aux défenses
      defend:
        name: Défenses
        hint: "Étape 6 : ceux que l'on attaque disent comment ils se défendent."
        next: Passer à la résolution
      resolve:
        name: Résolution
        hint: "Étape 7 : chacun agit ou retarde, de la plus haute initiative à la plus basse."
        next: Clore la passe
      endOfTurn: { name: Fin du tour, hint: Toutes les actions sont jouées., next: Tour suivant }
    celerityPass:
      title: "Célérité : passe {pass}"
      hint: "Étape 8 : une action de plus pour qui l'a payée, sans la diviser."
    moves:
      prepare: Sang et actions
      ready: Prêt{actor||e}
      declare: Déclarer
      attackAndDodge: "{attacks} {attacks|attaque|attaques} + esquive"
      goPassive: Défense passive
      goActive: Défense active
      active: { dodge: Esquive active, parry: Parade active }
      endure: Aucune défense
      attack: Lancer l'attaque
      retarget: Attaquer cette cible
      defend: Se défendre
      use: { dodge: Esquiver, parry: Parer }
      keep: Encaisser
      delay: Retarder
      skip: Renoncer
      done: C'est fait
      roll: Jet de dés
      evade: Défense
      useBlood: Dépenser du sang
      closeScene: Fin de la scène
    spend:
      strength: Force +{points}
      dexterity: Dextérité +{points}
      stamina: Vigueur +{points}
      heal: Guérir {points}
      celerity: Célérité {points}
      count: "{points} actions"
    uses:
      strength: +{points} en Force
      dexterity: +{points} en Dextérité
      stamina: +{points} en Vigueur
      heal: "{points} {points|niveau guéri|niveaux guéris}"
      celerity: "{points} {points|action|actions} de Célérité"
    kinds: { attack: Attaque, dodge: Esquive, parry: Parade, other: Autre chose }
    form:
      strength: Force
      dexterity: Dextérité
      stamina: Vigueur
      heal: Guérison
      celerity: Célérité
      count: Nombre d'actions
      bloodNote: "En points de sang. Il en reste {blood}, dont {limit} par tour pour les attributs et la guérison."
      action: Action {number}
      numbered: "{number}. {action}"
      lostDice: "{lost} dés en moins"
      replaces: Action remplacée
      activeNote: Si le jet de Volonté réussit, la défense aura {dice} {dice|dé|dés}.
      specialty: Spécialité ({names})
      willpower: Dépenser un point de Volonté (il en reste {points})
      attribute: Attribut
      ability: Capacité
      defense: Défense de la cible
      passive: La cible est en défense passive
      levels: Niveaux de santé
      damageType: Dégâts
    goals:
      pool: "{dice} {dice|dé|dés}, difficulté {difficulty}"
      noDice: "aucun dé : échec sans jet"
      anyAttack: au moins une attaque réussie, avant les défenses
    outcomes:
      stopped: Paré ou esquivé
      light: 1 ou 2 niveaux
      heavy: 3 ou 4 niveaux
      crippling: 5 niveaux ou plus
      incapacitated: Invalidité
      torpor: Torpeur
      dead: Mort
      landed: "{count} {count|attaque réussie|attaques réussies}"
    remarks:
      botch: Échec critique
      noDice: Aucun dé
      willpower: "{verdict}, Volonté +1"
      partial: En partie
    warnings:
      noDice: "L'action {number} n'a plus aucun dé : elle échouera sans jet."
    intents:
      attack: attaque {target} ({weapon})
      dodge: esquive
      parry: pare
      other: fait autre chose
      once: "{action}"
      repeated: "{action} ×{times}"
      nothing: ne fait rien
    ranks:
      rolled: Astuce + Vigilance {rating}, dé {face}
      rolledOff: Astuce + Vigilance {rating}, dé {face}, départage {rollOffs}
      moved: Place fixée par le MJ
    notes:
      blood: Sang {blood}
      nextTurn: Agit au prochain tour
      celerity: Célérité {celerity}
      held: "{kind} en réserve"
      heldDice: "{kind} en réserve : {dice} {dice|dé|dés}"
    levels:
      bashing: "{levels} {levels|niveau|niveaux} de dégâts contondants"
      lethal: "{levels} {levels|niveau|niveaux} de dégâts létaux"
      aggravated: "{levels} {levels|niveau|niveaux} de dégâts aggravés"
    conditions:
      hindered: "{level} (−{penalty})"
      bashing: "{levels} {levels|contondant|contondants}"
      lethal: "{levels} {levels|létal|létaux}"
      aggravated: "{levels} {levels|aggravé|aggravés}"
      torpor: En torpeur
      destroyed: Mort ultime
    statuses:
      wounded: Blessé
      incapacitated: Invalidité
      torpor: Torpeur
      boosted: Renforcé par le sang
      celerity: Célérité
      passive: Défense passive
      defending: Défense en réserve
      delayed: Action retardée
    terms:
      <<: [*attributes, *abilities]
      willpower: Volonté
      fortitude: Force d'âme
      ability: Capacité
      boost: Sang
      wounds: Blessures
      split: Action divisée
      addedDice: Dés de spécialité
      weapon: Arme
      successes: Succès de l'attaque
      base: Difficulté
      passive: Défense passive
    counts:
      carried: "{count} succès {count|reporté|reportés}"
    rolls:
      rollOff: Départage
      trait: Jet de dés
      willpower: Volonté
      attack: Attaque
      dodge: Esquive
      parry: Parade
      carried: Succès reportés
      soak: Absorption
    events:
      prepared: "{actor} annonce {count} {count|action|actions}."
      bloodSpent: "{actor} dépense {cost} {cost|point|points} de sang : {uses}."
      sceneEnded: "La scène s'achève : le sang cesse de renforcer {actor}."
      initiativeCalled: Initiative du tour {round}.
      declared: "{actor} déclare son intention."
      wentPassive: "{actor} se met en défense passive."
      endured: "{actor} ne se défend pas."
      active:
        dodge: "{actor} renonce à une action pour esquiver."
        parry: "{actor} renonce à une action pour parer."
        failed: "{actor} ne parvient pas à se raviser : son action est maintenue."
        failedPassive: "{actor} ne parvient pas à se raviser : son action est maintenue, en défense passive."
      delayed: "{actor} retarde son action."
      turned: "{actor} se tourne vers {target}."
      gaveUp: "{actor} renonce à une attaque."
      didOther: "{actor} accomplit son action."
      aims: "{actor} s'apprête à attaquer {target} {means}."
      threatens: "{actor} va toucher {target} {means}, à moins d'une défense."
      attackerGone: Le coup qui visait {actor} ne vient pas.
      missed: "{actor} attaque {target} {means}, et {target|le|la} manque."
      botched: "{actor} attaque {target} {means} : échec critique ! Au MJ d'en dire les suites."
      dodged: "{actor} attaque {target} {means}, mais {target} esquive."
      parried: "{actor} attaque {target} {means}, mais {target} pare le coup."
      potence: La Puissance ajoute {potence} aux dégâts, soit {damage}.
      halved: "Un vampire ne subit que la moitié des dégâts contondants : {after} au lieu de {before}."
      hit:
        nothing: "{actor} touche {target} {means}, sans lui faire de mal."
        unsoaked: "{actor} touche {target} {means} : {harm}, avant absorption."
        bashing: "{actor} touche {target} {means} et lui inflige {levels} {levels|niveau|niveaux} de dégâts contondants."
        lethal: "{actor} touche {target} {means} et lui inflige {levels} {levels|niveau|niveaux} de dégâts létaux."
        aggravated: "{actor} touche {target} {means} et lui inflige {levels} {levels|niveau|niveaux} de dégâts aggravés."
      worsened: "{worsened} {worsened|niveau contondant devient létal|niveaux contondants deviennent létaux}."
      unhindered: "Santé {de:actor} : {level}, sans malus."
      bruised: "{actor} n'a qu'une contusion."
      hindered: "Santé {de:actor} : {level}, {penalty} {penalty|dé|dés} en moins."
      became:
        incapacitated: "{actor} s'effondre, hors de combat."
        torpor: "{actor} sombre dans la torpeur."
        dead: "{actor} meurt."
        destroyed: "{actor} connaît la Mort ultime."
      checked:
        success: "{actor} obtient {successes} succès ({subject})."
        failure: "{actor} rate son jet ({subject})."
        botch: "{actor} fait un échec critique ({subject}). Au MJ d'en dire les suites."
    refusals:
      bloodless: Un mortel n'a pas de sang à dépenser.
      notEnoughBlood: "Il faudrait {cost} {cost|point|points} de sang, et il en reste {blood}."
      bloodPerTurn: "Sa génération permet {limit} {limit|point|points} de sang par tour, pas {cost}."
      celerityRating: "Sa Célérité permet {limit} {limit|action|actions} de plus par tour."
      traitMax: "{trait} ne peut pas dépasser {limit} par le sang."
      nothingToHeal: "Le sang ne guérit que les dégâts contondants ou létaux : {levels} {levels|niveau|niveaux} ici."
      nothingSpent: Choisissez à quoi sert le sang.
      noBoost: Le sang ne renforce aucun attribut.
      healsOnly: "Hors de combat, {actor} ne peut que guérir."
      noWillpower: Il ne reste aucun point de Volonté.
      willpowerSpent: Un seul point de Volonté par tour.
      celeritySplit: Une action de Célérité ne se divise pas.
      countAnnounced: "Le nombre d'actions a été fixé à {count} avant l'initiative."
      splitNotPhysical: Seule une action physique se divise.
      notInHand: Cette arme n'est pas en main.
      notDeclared: Ce n'est pas l'action déclarée.
      alreadyPlayed: Cette action est déjà jouée.
      targetFallen: "{target} est hors de combat : choisissez une autre cible, ou renoncez."
      notAttacked: Aucune attaque n'attend de réponse.
      guardChosen: La défense est déjà déclarée pour cette passe.
      nothingToGuardWith: La défense passive demande un bouclier ou une épée.
      nothingToParryWith: La parade demande une arme de mêlée ou un bouclier.
      nothingToReplace: "Il ne reste aucune action à remplacer dans cette passe, et l'on n'emprunte pas sur la suivante."
      parryMissile: On ne pare pas un projectile.
      noDefense: Aucune défense en réserve ne sert contre cette attaque.
      alreadyDelayed: "L'action est déjà retardée : il faut agir ou renoncer."
      alreadyActing: Les attaques d'une action divisée se jouent à la suite.
      tooManyMarks: La piste de santé ne compte que {levels} {levels|niveau|niveaux}.
    houseRules:
      firstSuccessOnlyHits: Le premier succès ne fait que toucher
      onesCancelDamage: Les 1 annulent aussi aux dégâts
      tensCountDouble: Les 10 d'une spécialité comptent double
      celerityWithinLimit: La Célérité compte dans la limite de sang
    rules:
      count: Chacun fixe son nombre d'actions avant l'initiative.
      initiative: À chaque tour, l'initiative vaut Astuce + Vigilance + 1d10.
      ties: À égalité, le meilleur score d'Astuce + Vigilance passe devant ; sinon, un d10 départage.
      intentions: On déclare de la plus basse initiative à la plus haute, en connaissant les intentions déjà dites.
      passive: Avec un bouclier ou une épée, la défense passive ajoute 1 à la difficulté des attaques subies.
      active: Il faut un succès de Volonté, difficulté 6, pour changer son action en esquive ou en parade.
      split: Une action divisée en N parts perd N dés à la première, puis un de plus à chacune des suivantes.
      reserved: Une défense garde la taille qu'elle avait à sa déclaration. Elle sert contre une seule attaque, choisie avant le jet, et se perd à la fin du tour.
      delay: On peut retarder son action et intervenir plus tard dans la passe. À la fin de la passe, on agit ou l'on renonce.
      fallenTarget: Si sa cible est tombée, l'attaquant en choisit une autre ou renonce.
      successesAdd: Chaque succès qui reste à l'attaque ajoute un dé aux dégâts.
      heal: Un point de sang guérit un niveau létal, sinon contondant, au début du tour et dans la limite par tour.
      boost: Un point de sang ajoute 1 à un attribut physique pour la scène, jusqu'au maximum de la génération plus 1.
      celerity: Chaque action de Célérité coûte un point de sang, hors de la limite par tour.
      pool: Chaque dé qui atteint la difficulté est un succès, et chaque 1 en annule un. Un 1 sans aucun dé réussi est un échec critique.
      specialty: Dans sa spécialité, chaque 10 ajoute un dé, dont les 10 en ajoutent encore et dont les 1 n'annulent rien.
      willpower: Un point de Volonté par tour achète un succès que rien n'annule.
      wounds: Les blessures retirent des dés aux attaques, aux défenses et aux jets de traits, pas à l'initiative ni à la Volonté.
      armor: Une armure de 1 à 5 retire 0, 1, 1, 2 ou 3 dés aux jets de Dextérité.
      attack: On attaque avec Dextérité + Bagarre, Mêlée, Archerie ou Athlétisme, selon l'arme.
      dodge: On esquive avec Dextérité + Esquive.
      parry: On pare avec Dextérité + Mêlée, jamais un projectile.
      cancel: Chaque succès de la défense annule un succès de l'attaque. S'il n'en reste aucun, elle manque.
      damage: Les dégâts se lancent à 6 avec la Force et l'arme, ou l'arme seule pour un tir. Les blessures n'y retirent rien.
      potence: La Puissance s'ajoute aux dégâts fondés sur la Force, avant l'absorption.
      soak: On absorbe à 6 avec l'armure, la Force d'âme et la Vigueur. La Vigueur ne vaut rien contre l'aggravé, ni contre le létal pour un mortel.
      halved: Un vampire divise par deux les dégâts contondants, en arrondissant vers le bas.
      health: "Au dernier niveau, on tombe. Au-delà, le contondant devient létal ; tout autre excès tue un mortel et plonge un vampire dans la torpeur, ou le détruit s'il est aggravé."
      firstSuccessOnlyHits: Le premier succès de l'attaque n'ajoute pas de dé aux dégâts.
      onesCancelDamage: Les 1 annulent aussi des succès aux jets de dégâts et d'absorption.
      tensCountDouble: Dans sa spécialité, un 10 vaut deux succès et n'ajoute pas de dé.
      celerityWithinLimit: Le sang de la Célérité compte dans la limite par tour.
