PDA:
  refusals:
    encounterGone: Cette rencontre a été supprimée.
    encounterDamaged: Les données de cette rencontre sont illisibles. Elle reste telle quelle, et vous pouvez la supprimer.
    encounterUnnamed: Une rencontre a besoin d'un nom.
    encounterEmpty: Cette rencontre n'a pas encore de PNJ. Ajoutez-en avant de la lancer.
    encounterDeserted: "Il ne reste personne dans cette rencontre. Fiches supprimées : {names}."
    encounterLaunching: La rencontre n'est pas encore toute en place. Si son lancement a été interrompu, terminez ce combat et relancez-la.
    encounterHas: "{name} est un personnage unique, et figure déjà dans cette rencontre."
    encounterEffects: Un groupe ou un camp porte {limit} effets au plus.
    encounterNoFoe: Ajoutez des adversaires pour connaître les chances des héros.
    encounterNoParty: Cochez au moins un héros pour connaître ses chances.
    encounterNeedsImport: Importez d'abord ce personnage dans le monde, puis faites-le glisser depuis l'onglet des acteurs.
  encounters:
    title: Rencontres
    titled: "{name} — {title}"
    pageName: Rencontre préparée
    page: Cette entrée garde une rencontre préparée. Pour la modifier ou la lancer, ouvrez « Rencontres » dans l'onglet du combat.
    empty: Préparez ici vos combats à l'avance, à l'abri des regards, et mesurez-les aux héros. Deux clics suffiront à les lancer.
    new: Nouvelle rencontre
    search: Chercher un nom, un PNJ, une scène
    noMatch: Aucune rencontre ne correspond.
    nobody: Personne pour l'instant
    damaged: Données illisibles
    unknown: Personnage inconnu
    nameHint: Les joueurs liront ce nom une fois le combat commencé.
    launch: Lancer
    launchAnyway: Lancer quand même
    launches: Déjà lancée {count} fois
    duplicate: Dupliquer
    delete: Supprimer la rencontre
    deleteQuestion: Supprimer la rencontre « {name} » ? Ses PNJ, sa scène et les combats déjà lancés restent.
    groups: Personnages non joueurs
    noGroups: Ajoutez des PNJ, ou faites-les glisser ici depuis l'onglet des acteurs.
    rosterHint: Un pion coché garde sa scène et sa place. Les héros se choisissent dans la rencontre.
    party: Héros
    wholeParty: Tout le groupe
    noHeroes: Ce monde n'a pas encore de héros.
    setting: Circonstances
    effectsHint: Cliquez sur un destinataire. Il recevra l'effet à chaque lancement de la rencontre.
    scene: Scène
    noScene: Aucune (sans carte)
    deleted: "{name} (supprimée)"
    unplaced: Les pions seront posés au milieu de la scène. Pour choisir leurs places, posez-les vous-même, puis cochez-les dans « Ajouter ».
    placed: Au lancement, la scène s'active, et un pion neuf prend la place de chaque pion blessé ou disparu.
    keepPlaces: Retenir les places
    kept: "{count} {count|place retenue|places retenues}."
    noneKept: Aucun pion de cette rencontre n'est sur sa scène. Les anciennes places sont gardées.
    actorGone: "La fiche « {name} » a été supprimée : la rencontre se jouera sans elle."
    actorFallen: "{name} est hors de combat sur sa fiche, et entrera dans cet état."
    sceneGone: "La scène « {name} » a été supprimée : la rencontre se jouera sans carte."
    busy: "{names} {count|combat|combattent} déjà ailleurs. Cet autre combat reste ouvert, mais celui-ci passe au premier plan."
    pending: Simulation en cours…
    difficulties: { easy: Facile, even: Équilibrée, deadly: Mortelle, stalemate: Impasse }
    victory: de victoires pour les héros
    toll: "Héros à terre, en moyenne : {fell}. Morts ou mourants : {died}."
    method: "{runs} combats simulés sans carte, à {margin} près. Facile à partir de {easy}, mortelle en dessous de {deadly}."
    falls: "tombe : {chance}"
    suggest: Combien en mettre ?
    noCount: "— : aucun nombre de 1 à {most} ne donne cette difficulté, avec le reste de la rencontre."
