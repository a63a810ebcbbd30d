# Moving a token, and the distances in lists of targets.
PDA:
  ruler:
    units: "m · {label}"
    placed: placement libre
    orPlace: "{price} (Alt : placement libre)"
    tooFar: trop loin
    taken: place occupée
    notNow: pas maintenant
  targets:
    inReach: "{name} · {distance}"
    outOfReach: "{name} · {distance}, hors de portée"
  refusals:
    noGmToWalk: "Aucun MJ n'est connecté pour annuler ce déplacement : le pion reste en place."
    noWalkToUndo: Ce déplacement n'est plus la dernière action du combat. Seul le MJ peut revenir dessus.
    spaceTaken: "{target} occupe déjà cette place : arrêtez-vous à côté."
    outOfReach: "{target} est hors de portée."
