# What the engine says, in every rule set. The blanks are described in src/words/narrator.ts.
PDA:
  someone: quelqu'un
  gm: MJ
  something: une arme
  noTarget: sa cible
  sides: { allies: Alliés, enemies: Adversaires, third: Troisième camp, fourth: Quatrième camp }
  presences:
    fled: En fuite
    surrendered: "S'est rendu{actor||e}"
  phases:
    setup: { name: Préparation, hint: "Ajoutez les combattants, puis lancez le combat.", next: Lancer le combat }
    over: { name: Combat terminé, hint: Il ne reste qu'à panser les plaies., next: Après le combat }
  round: Tour {round}
  moves:
    strike: Attaque
    pass: Passer
    walk: Se déplacer
    giveUp: Passer, faute de chemin
    describe: Décrire
    narrate: Trancher par le récit
    setSide: Changer de camp
    reorder: Déplacer dans l'ordre
  form:
    target: Cible
    before: Placer avant
    side: Camp
    weapon: Arme
    difficulty: Difficulté
    modifier: Modificateur
    reason: Motif
  fields:
    quantity: Quantité
    range: Portée maximale (m, 0 = illimitée)
  distance:
    metres: "{metres} m"
    contact: au contact
    left: Encore {metres} m
    paid: déjà payé
    dragInstead: Ce bouton dépense l'action sans déplacer le pion. Faites plutôt glisser le pion sur la carte.
    approach: Pour vous approcher, faites glisser votre pion.
    actions: "{actions} {actions|action|actions}"
  itemTypes:
    weapon: Armes
    gear: Équipement
  sheet:
    quantity: × {quantity}
    health: Santé
  conditions:
    dead: Mort{actor||e}
  rolls:
    damage: Dégâts
    initiative: Initiative
  terms:
    modifier: Modificateur
    armor: Armure
  goals:
    impossible: aucun dé ne peut réussir
    certain: réussite assurée
    faceAtMost: réussite sur {face} ou moins
    faceAtLeast: réussite sur {face} ou plus
  outcomes: { miss: Raté, dodged: Esquivé, harmless: Sans effet }
  remarks: { fumble: Échec critique, critical: Réussite critique }
  events:
    words: "{actor} décrit son action."
    secret: "{actor} fait un jet secret."
    passed: "{actor} passe."
    walked: "{actor} se déplace de {metres} m."
    noWay: "{actor} ne trouve aucun chemin vers sa cible, et passe."
    narrated: Le MJ tranche l'action {de:actor} par le récit, sans jet.
    narratedMishap: "Le MJ tranche par le récit : {actor} subit {harm}."
    narratedHarm: "Le MJ tranche l'action {de:actor} par le récit : {target} subit {harm}."
    harm: "{target} subit {harm}."
    pending: "Pour {target} : {what}."
    spared: "{target} est épargné{target||e} : le coup {de:actor} reste sans effet."
    sparedSelf: "{target} est épargné{target||e} et s'en tire sans mal."
    harmSet: "{actor} atteint {target}, qui subit {harm}."
    harmSetSelf: "{target} subit {harm}."
    ruling: "Décision du MJ : {kinds}."
    present: "{actor} revient au combat."
    fled: "{actor} prend la fuite."
    surrendered: "{actor} se rend."
    reordered: "{actor} passe avant {other}."
    victory: "Fin du combat. Victoire : {side}."
    ended: Le combat s'achève sans vainqueur.
  rulings:
    force: action imposée
    faces: dés fixés
    outcomes: issue fixée
    spare: aucun dégât
    retargeted: cible changée
    noHarm: aucun dégât
    verdicts: { "true": réussite, "false": échec }
    set:
      faces: "{ruled} au jet « {roll} » (les dés donnaient {found})"
      verdict: "{ruled} au jet « {roll} » (selon les dés : {found})"
      count: "{ruled} (selon les dés : {found})"
      harm: "{ruled} pour {target} (au lieu {de:found})"
  rules:
    approach: Joué par défaut, un combattant marche vers l'ennemi le plus proche qu'il peut atteindre. S'il n'a aucun chemin, il passe.
    narration: Le MJ peut trancher toute action d'après sa description, sans jet, avec ou sans blessures. Cela ne coûte que l'action décrite.
  origins: { source: Texte d'origine, ruling: Notre arbitrage, base: Règle de base, house: Règle maison }
  refusals:
    alreadyStarted: Le combat a déjà commencé.
    badSteps: Ce trajet ne tient pas sur la carte du combattant.
    beforeUpgrade: Ce résultat date d'avant la mise à jour du système et ne peut plus être corrigé. Modifiez les fiches à la main, ou revenez au début d'un tour.
    followsFromPlay: Cette carte découle du déroulement du combat. Annulez l'action qui l'a amenée, ou revenez au début d'un tour.
    lostEntries: Une partie du journal manque après ce résultat, qui ne peut plus être corrigé.
    nothingToRedo: Il n'y a rien à rétablir.
    impossibleFace: Un d{sides} ne peut pas faire {face}.
    missingFighter: Ce combattant n'est plus dans le combat.
    missingItem: Cet objet n'est plus sur la fiche. Choisissez-en un autre.
    missingTarget: La cible n'est plus dans le combat. Choisissez-en une autre, ou passez.
    missingWeapon: Cette arme n'est plus sur la fiche. Choisissez-en une autre, ou passez.
    noChance: "{test} n'a ni réussite ni échec : donnez les dés."
    noFighters: Ajoutez au moins un combattant avant de lancer le combat.
    noTarget: Choisissez d'abord une cible.
    noToken: "{actor} n'a pas de pion sur la carte."
    noWords: Écrivez d'abord ce que fait votre personnage.
    notAwaited: Ce n'est pas {à:actor} de jouer.
    notRunning: Le combat n'est pas en cours.
    outOfContact: "{target} est à {metres} m : il faut être au contact."
    outOfRange: "{target} est à {metres} m, et cette arme ne porte qu'à {range} m."
    outOfFight: "{actor} est hors de combat."
    selfTarget: On ne peut pas se prendre soi-même pour cible.
    stillAwaited: Des combattants n'ont pas encore joué.
    targetFled: "{target} a pris la fuite."
    tooFar: "{actor} ne peut plus parcourir que {most} m."
    tooFewFaces: Il manque des dés.
    tooManyDice: Un jet compte {limit} dés au plus, et celui-ci en demande {count}.
    tooManyFaces: Il y a {count} {count|dé|dés} de trop.
    tooManyFighters: Un combat compte {limit} combattants au plus.
    undoOnly: Ce résultat date d'avant la mise à jour du système. On peut l'annuler, mais plus le corriger.
    unknownCommand: L'action « {type} » n'existe pas.
    wrongPhase: Cette action n'est pas possible dans la phase en cours.
  invalid:
    integer: "« {field} » doit être un nombre entier."
    min: "« {field} » doit valoir au moins {limit}."
    max: "« {field} » doit valoir au plus {limit}."
    length: "« {field} » est trop long : {limit} au plus."
    option: "« {field} » doit valoir {limit}."
    missing: "« {field} » manque."
    unknown: "« {field} » n'est pas un champ connu."
    other: "« {field} » a une valeur incorrecte."
