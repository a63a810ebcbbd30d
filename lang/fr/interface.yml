TYPES:
  ChatMessage: { card: Carte de jet }
PDA:
  "yes": oui
  "no": non
  confirm: Confirmer
  cancel: Annuler
  save: Enregistrer
  unsaved: { message: Fermer cette fenêtre et perdre vos modifications ?, "yes": Fermer sans les garder }
  fields:
    name: Nom
    portrait: Portrait
    npc: PNJ
    gender: Genre
    biography: Biographie
    notes: Notes du MJ
    description: Description
  options:
    gender: { masculine: Masculin, feminine: Féminin }
  form:
    noTarget: Aucune
  visibilities: { public: Tout le monde, gm: Le MJ et moi, blind: Le MJ seul (à l'aveugle), self: Moi seulement }
  sheet:
    label: Fiche Passe d'Armes
    unharmed: Indemne
    yourMove: À vous de jouer !
    add: Ajouter
    edit: Modifier
    delete: Supprimer
    deleteHint: Supprimer « {name} » de la fiche ?
    newItem: Sans nom
    empty: Déposez un objet ici, ou ajoutez-en un.
  dialog:
    title: "{actor} : {move}"
    adjust: Ajuster
    roll: Lancer les dés
    words: Description
    wordsHint: Ce que fait votre personnage, avec vos mots
    narration: Récit
    narrationHint: Ce qu'il advient, avec vos mots
    visibility: Visible par
    faces: Dés réels (par ex. 3 7)
    outcomes: Issues possibles
    veiled: Vos chances dépendent de la cible, dont le MJ garde les chiffres secrets.
    forceTitle: Les règles s'y opposent
    forceHint: Vous pouvez passer outre. La carte dira que le MJ a tranché.
    force: Passer outre
  card:
    speaker: Passe d'Armes
    success: Réussite
    failure: Échec
    successes: "{total} succès"
    ofTarget: "{label} (cible)"
    why: Pourquoi ?
    apply: Appliquer
    applied: "Appliqué ({name})."
    suspended: En suspens, avec un autre coup de la même action.
    held: Ce coup attend la confirmation du MJ.
    confirm: Confirmer le coup
    spare: Épargner
    undo: Annuler
    undoResult: Annuler ce résultat
  amend:
    title: Corriger ce résultat
    hint: Séparez les faces d'un jet par des espaces. Ce que vous ne touchez pas suit les dés, et aucun dé n'est relancé.
    verdict: Issue
    outcome: Selon les dés
    outcomes: { "true": Réussite, "false": Échec }
    harm: Ce que subit {target}
    spare: Aucun dégât
  revision:
    rewind: Revenir au début d'un tour
    edit: Ce qui va changer
    round: Point de retour
    preview: Voir ce qui change
    destination: "Le combat en sera à : {round}, {phase}."
    over: Le combat sera terminé.
    order: "Nouvel ordre : {names}."
    noChange: Aucune fiche ne change.
    handEdits: Ce qui a été ajouté ou retiré à la main depuis reste compté.
    departed: Ces fiches ont quitté le combat et ne changent pas. Corrigez-les à la main.
    results: Résultats qui changent
    newDice: Nouveaux dés
    newDiceHint: Il manquait ces dés. Ils viennent d'être lancés, et seront gardés.
    conflicts: Ces valeurs ont été modifiées à la main entre-temps. Confirmer les remplace.
    interrupted: Une action est restée en suspens
  tools:
    notLoaded: Impossible de charger « {tool} ». Vérifiez la connexion, puis rechargez la page.
  tracker:
    none: Aucun combat
    create: Préparer un combat
    fight: Combat {rank}
    fighters: Combattants
    add: Ajouter des combattants
    undo: Annuler la dernière action
    redo: Rétablir ce qui a été annulé ou corrigé
    skip: Passer à la phase suivante
    end: Terminer le combat
    close: Clore le combat
    playNpcs: Faire jouer les PNJ
    complete: Jouer à {awaited|sa|leur} place
    completeAbsent: Jouer pour les absents
    completeAll: Toute la phase par défaut
    repeat: Comme au tour passé
    autoNpcs: PNJ automatiques
    together: Pour tous les PNJ de ce camp
    awaiting: On attend {names}.
    awaitingStart: Le MJ prépare le combat.
    awaitingGm: On attend le MJ.
    more: "{more} autres"
    noGm: "Aucun MJ n'est connecté : vos actions attendront son retour."
    stalemate: "Impasse : plus personne ne peut blesser personne."
    nobodyStands: Plus personne ne tient debout.
    oneSide: "Il ne reste qu'un camp : {side}."
    toPlay: à jouer
    hidden: hors de vue
    secretIntent: A fait son choix
    stray: n'a pas de fiche à soi dans ce jeu de règles, et ne combat pas.
    menu: Autres actions
    details: Détails
    board: Ouvrir le plateau
    group:
      awaited: "{count} à jouer"
      out: "{count} hors de combat"
    fallen: "{name} (hors de combat)"
    noTarget: Personne à viser.
    noEnemy: Aucun ennemi en vue
    playDefault: Jouer par défaut
    fled: Fuir
    surrendered: Se rendre
    present: Revenir au combat
    hide: Cacher
    reveal: Révéler
    remove: Retirer
  roster:
    add: Ajouter
    hint: Un PNJ entre sous forme de copies, chacune avec ses blessures. Sa fiche d'origine ne change pas.
    usualSide: Selon la fiche (PJ ou PNJ)
    hidden: Cachés aux joueurs
    count: Nombre {de:name}
    folder: Copies de combat
    copy: "{name} (copie)"
  journal:
    name: Journal de l'arbitre ({date})
    page: Cette page garde chaque action du tour, avec ses dés et ses effets. Sans elle, on ne peut plus les annuler.
  settings:
    ruleSet:
      name: Jeu de règles
      hint: Les fenêtres de création ne proposent que ses personnages et ses objets.
      unset: Pas encore choisi
      all: Tous
    confirmHarm:
      name: Dégâts à confirmer par le MJ
      hint: Le coup est lancé et affiché, mais ne porte qu'une fois confirmé.
      never: Jamais
      grave: Pour le coma et la mort
      always: Toujours
    openOdds:
      name: Montrer toutes les chances aux joueurs
      hint: Même celles qui trahissent les chiffres d'un PNJ.
    houseRules:
      name: Règles maison
      label: Choisir les règles maison
      hint: Un combat garde les règles maison avec lesquelles il a commencé.
  refusals:
    alreadyApplied: Ce résultat est déjà appliqué.
    alreadyFighting: "{name} est déjà dans ce combat. Pour en avoir plusieurs, faites-en un PNJ."
    cannotReferee: Le MJ connecté n'a pas le droit de modifier les paramètres du monde, ce qu'il faut pour arbitrer.
    changedSincePreview: Une fiche a changé depuis l'aperçu. Rien n'a été corrigé ; recommencez pour voir le nouveau résultat.
    notOfThisFight: Ce message n'est pas une carte de ce combat.
    failed: L'arbitre a rencontré une erreur. Le détail est dans la console du MJ.
    foreignItem: "« {name} » appartient à un autre jeu de règles que cette fiche ({ruleSet})."
    gmLeft: Le MJ s'est déconnecté. Votre action est enregistrée, et s'achèvera à son retour.
    gmOnly: Seul le MJ peut faire cela.
    held: Un coup attend d'abord la confirmation du MJ.
    initiativeIsAutomatic: L'ordre de jeu suit les phases du combat. Pour le changer, utilisez le menu d'un combattant.
    mixedRuleSets: "{name} suit un autre jeu de règles que ce combat ({ruleSet})."
    newerFormat: Ce monde vient d'une version plus récente de Passe d'Armes. Rien n'y sera modifié ; mettez le système à jour.
    noActor: Un combattant doit avoir une fiche de Passe d'Armes.
    noActors: Il n'y a personne à ajouter. Créez ou importez d'abord des personnages.
    noAnswer: Le MJ ne répond pas. Votre action est abandonnée, et rien n'est dépensé.
    noDuels: Les règles de ce combat ne prévoient pas de duel.
    noHeroicActions: Les règles de ce combat ne prévoient pas d'action héroïque.
    noFight: Ce combat n'existe plus.
    noGm: Aucun MJ n'est connecté. Rien n'a été dépensé.
    notOwner: Ce personnage n'est pas le vôtre.
    nothingToUndo: Il n'y a rien à annuler.
    roundIsGuarded: Le tour ne change que par les boutons du combat.
    changedSince: Les valeurs qui ont encore changé depuis la question restent telles quelles. Corrigez-les sur la fiche si besoin.
    crossedEdit: Un coup et une retouche ont changé au même instant la même valeur {de:name}. Vérifiez sa fiche.
    pending: "Votre action est en attente : le MJ n'a pas fini de l'appliquer. Inutile de recommencer."
    playedAfterAll: Le MJ est de retour, et votre action a finalement été jouée. Il peut l'annuler.
    stale: Le combat a avancé entre-temps. Rien n'a changé ; recommencez si besoin.
    targetDeleted: La cible de ce coup n'existe plus.
    tooLarge: Une action pèse {limit} Ko au plus.
    unreadableFaces: "« {typed} » n'est pas une suite de faces. Écrivez par exemple : 3 7."
