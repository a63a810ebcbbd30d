TYPES:
  ChatMessage: { rollRequest: Demande de jet }
PDA:
  models:
    rollRequest:
      FIELDS:
        request: { label: Demande (JSON) }
        answers: { label: Jets reçus (JSON) }
        closed: { label: Close }
        revealed: { label: Révélée }
  requests:
    ask: Demander un jet
    post: Demander
    game: Pour quel jeu ?
    rollers: Qui lance les dés ?
    kind: Épreuve
    kinds:
      each: Chacun pour soi
      one: "En groupe : un seul suffit"
      half: "En groupe : la moitié suffit"
      all: "En groupe : tous doivent réussir"
      opposed: Jet opposé
      extended: Jet prolongé
    secrecy: Pour les joueurs
    secrecies: { shown: Difficulté annoncée, secret: Difficulté secrète, blind: Résultats secrets }
    words: Enjeu (facultatif)
    goal: Total à atteindre ensemble
    tries: Essais par personnage
    triesEach: "{tries} {tries|essai|essais} par personnage"
    opponent: Adversaire
    pickOpponent: À choisir...
    initiates: Prend l'initiative, et les autres résistent
    theirs: "Adversaire · {name}"
    against: "Contre {target} ({subject})"
    modifier: "{name} {value}"
    chances: "Chances :"
    goalChance: Objectif atteint
    groupChance: Le groupe réussit
    requested: "Jet demandé :"
    title: "{count|Jet demandé|Jets demandés}"
    call: Le MJ demande un jet
    roll: Lancer
    rollTry: Essai {rank}/{tries}
    rollFor: "Lancer pour {actor} : {subject}"
    choose: Options du jet {de:actor}
    absent: Lancer pour les absents
    awaited: On attend {names}.
    dice: "Dés : {faces}"
    results:
      awaited: En attente
      unrolled: N'a pas lancé
      rolled: A lancé
      won: L'emporte
      lost: S'incline
      tally: "{successes} {successes|réussite|réussites} sur {count}"
    reveal: Révéler la difficulté et les résultats
    stop: Clore sans attendre les autres jets
    close: Clore la demande
    putAway: Retirer de la barre
    damaged: Cette demande de jet est illisible. Le MJ peut la supprimer et en faire une autre.
  events:
    request:
      asked: Le MJ demande un jet ({subject}).
      askedFor: "Le MJ demande un jet ({subject}) : « {words} »"
      won: "{actor} l'emporte sur {target}."
      lost: "{target} l'emporte sur {actor}."
      progress: "Total : {total} sur {goal}"
      reached: L'objectif est atteint.
      missed: L'objectif n'est pas atteint.
      passed: Le groupe réussit.
      failed: Le groupe échoue.
      withdrawn: La demande est close sans résultat.
      each:
        some: "{successes} {successes|réussite|réussites} sur {count}."
        none: Personne ne réussit.
      opposed:
        some: "{successes} sur {count} {successes|l'emporte|l'emportent}."
        none: L'adversaire l'emporte sur tout le monde.
  refusals:
    gmRequests: Seul le MJ peut demander un jet.
    noHeroes: Il n'y a aucun personnage à qui demander un jet. Créez-en un, ou sélectionnez un pion.
    noRollers: Choisissez au moins un personnage.
    tooManyRollers: Un jet se demande à {limit} personnages au plus.
    foreignRoller: "{name} n'est pas un personnage {de:ruleSet}, comme les autres."
    noGoal: Un jet prolongé a besoin d'un total à atteindre.
    noOpponent: Choisissez l'adversaire.
    ownOpponent: "{name} ne peut pas être dans les deux camps."
    alreadyRolled: Ce jet a déjà été fait, et c'est le premier qui compte.
    requestGone: Cette demande de jet n'existe plus.
    requestOver: Cette demande n'attend plus de jet.
