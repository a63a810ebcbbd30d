PDA:
  refusals:
    oneSide: Il faut au moins deux camps pour simuler un combat.
  simulator:
    title: Simulateur de rencontre
    open: Simuler la rencontre
    fighters: Combattants
    pick: Ajouter un personnage…
    empty: Choisissez des personnages dans la liste. Rien ne sera modifié dans le monde.
    count: Nombre
    fromNow: "Depuis l'état présent du combat ({round})."
    finished: "{done} combats joués."
    failed: La simulation a échoué. La console (F12) en donne la cause.
    draws: Égalité
    risks: Risques
    runs: Nombre de combats
    seed: Graine
    run: Relancer
    cancel: Arrêter
    stopped: "Arrêté après {done} combats : les marges sont plus larges."
    outcome: Issue
    margins: Marges d'erreur à 95 %
    stalemates: Impasse
    fell: Tombe
    died: Meurt ou agonise
    length: Durée, en tours
    typical: "La moitié des combats tient en {median} {median|tour|tours}, et 95 % en {most} {most|tour|tours}."
    bar: "{rounds} {rounds|tour|tours} : {share}"
    how: Comment les combattants choisissent
    noMap: "La simulation se joue sans carte : chacun peut frapper n'importe qui, sans se déplacer."
    limits: >-
      Les PNJ choisissent leur cible et fuient selon leur tempérament. Personne ne se rend, et il n'y a pas de récit.
      Un combat où nul ne peut plus blesser, ou qui dépasse {limit} tours, est une impasse. La même graine donne le même résultat.
  elhen:
    tactics: >-
      Chacun choisit l'arme et la cible qui promettent la pire blessure, de préférence un ennemi déjà sonné ou gravement
      blessé, et que peu d'alliés visent déjà. Il recharge quand le tir en vaut la peine, et esquive quand il est visé et que ses coups ne portent guère.
  skirmish:
    tactics: >-
      Le plus éloquent de chaque camp tente l'action héroïque. Chacun se relève, revient au contact et frappe l'ennemi
      qu'il abattra le plus vite. On ne défie un ennemi puissant qu'avec une chance sur deux au moins, et en favori du duel.
  vampire:
    tactics: >-
      Le sang va à la Célérité, puis à la guérison, à la Dextérité et à la Force. Chacun divise un grand groupement de dés,
      vise l'ennemi le plus près de tomber, garde une défense s'il est menacé, et dépense de la Volonté une fois blessé.
  esteren:
    simulator:
      length: Durée, en passes
      typical: "La moitié des combats tient en {median} {median|passe|passes}, et 95 % en {most} {most|passe|passes}."
      bar: "{rounds} {rounds|passe|passes} : {share}"
    tactics: >-
      Chacun vise l'ennemi le plus près de tomber, et prend l'attitude qui pèse le mieux les blessures infligées et reçues.
      Il choisit la rapidité pour achever un ennemi avant que celui-ci ne frappe.
