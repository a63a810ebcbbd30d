PDA:
  aftermath:
    rest: Soins et repos
    story: Récit
    edit: Retoucher et copier
    spoils: Ceux qui sont tombés
    wounded: Soins et réparations
    nobody: Personne n'a besoin de soins.
    copiesHint: Pour garder une copie, sortez sa fiche de ce dossier.
    clear: Clore et supprimer les copies
    clearWarning: "{names|Cette fiche sera supprimée|Ces fiches seront supprimées} pour de bon, avec {names|son|leur} équipement : {names}."
    time: Laisser passer le temps
    duration: Durée
    units: { minute: minutes, hour: heures, day: jours, week: semaines }
    timeHint: L'horloge du monde avance pour tous ceux qui ne se battent pas.
    stillFighting: "{names} {names|est|sont} encore dans un combat en cours, et n'en {names|profite|profitent} pas."
    durations:
      minute: "{count} {count|minute|minutes}"
      hour: "{count} {count|heure|heures}"
      day: "{count} {count|jour|jours}"
      week: "{count} {count|semaine|semaines}"
  loot:
    title: Butin
    taker: Pour
    hint: Un clic sur un objet le remet au héros choisi.
    all: Tous les objets
    share: Partager {coins}
    shareYes: Partager
    among: À parts égales entre
    odd: Ce qui ne se divise pas va aux premiers de la liste.
  events:
    timePassed: "Le temps passe : {duration}."
  elhen:
    aftermath:
      timeHint: Les assommés se réveillent. Les blessures ne guérissent qu'une fois soignées, et un coma doit l'être dans l'heure.
  esteren:
    aftermath:
      timeHint: L'horloge du monde avance, mais seuls les soins effacent les blessures.
  skirmish:
    aftermath:
      repair: "Réparer : {item}"
      timeHint: L'horloge du monde avance, mais seuls les soins rendent des points de vie.
  vampire:
    aftermath:
      heal: Guérir par le sang
      timeHint: Les attributs accrus par le sang retombent quand une heure passe d'un coup. Le temps seul n'efface aucune blessure.
