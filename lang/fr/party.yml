# The party screen, awards and experience.
PDA:
  party:
    title: Le groupe
    game: Jeu
    count: "{count} {count|héros|héros}"
    wealth: "{count} {count|héros|héros}, {coins} en tout"
    nobody: Aucun héros pour l'instant. Le groupe réunit les personnages des joueurs, hors PNJ.
    hero: Héros
    tickAll: Cocher tous les héros
    health: Santé
    state: État et effets
    experience: Expérience
    experienceHint: Points à dépenser, sur le total gagné
    closed: Fiche privée
    columns: Choisir les traits
    columnsHint: Traits à montrer pour chaque héros
    columnsNote: Un joueur ne les voit que pour les fiches qu'il peut lire.
  award:
    title: Récompenser
    yes: Récompenser
    for: Pour {names}.
    heroes: "{count} héros"
    experience: Expérience, pour chacun
    split: Répartition
    each: La somme pour chacun
    shared: La somme à partager
  experience:
    title: Expérience
    points: "{points} {points|point|points} d'expérience"
    left: À dépenser
    gained: Gagnée
    spent: Dépensée
    empty: Rien n'a encore été gagné ni dépensé.
    noReason: Récompense
    gain:
      button: Noter un gain…
      title: "Expérience gagnée : {name}"
      yes: Noter
      example: La tour du guet reprise
    spend:
      button: Dépenser…
      title: "Expérience dépensée : {name}"
      yes: Dépenser
      example: Un rang de plus en escrime
    strike: Rayer
    strikeHint: "La ligne « {reason} » ({points}) sera rayée du journal d'expérience."
  asked: { experience: Expérience, coins: Argent, points: Points, reason: Motif, price: Prix, count: Quantité }
  rows: { received: "reçoit {reward}" }
  events:
    awarded: "Récompense : {reason}"
    awardedPlain: L'heure est aux récompenses.
    purseShared: "Le butin est partagé : {coins}."
    received: "{actor} reçoit {reward}."
    experienceGained: "{actor} gagne {points} ({reason})."
    experienceSpent: "{actor} dépense {points} ({reason})."
    experienceStruck: "Une ligne est rayée de l'expérience {de:actor} : {points} ({reason})."
  refusals:
    lootSpent: Ce butin a déjà changé de mains. Le second partage est annulé.
    emptyAward: Indiquez de l'expérience, de l'argent, ou les deux.
    experienceLogFull: Le journal d'expérience {de:name} est plein ({limit} lignes). Rayez-en d'anciennes, et notez leur solde.
    gmAwards: Seul le MJ distribue les récompenses.
    noHeroTicked: Cochez au moins un héros.
    notEnoughExperience: "{name} n'a que {points} {points|point|points} d'expérience à dépenser."
