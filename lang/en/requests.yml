TYPES:
  ChatMessage: { rollRequest: Roll request }
PDA:
  models:
    rollRequest:
      FIELDS:
        request: { label: Request (JSON) }
        answers: { label: Rolls received (JSON) }
        closed: { label: Closed }
        revealed: { label: Revealed }
  requests:
    ask: Ask for a roll
    post: Ask
    game: For which game?
    rollers: Who rolls?
    kind: Test
    kinds:
      each: Each on their own
      one: "Group: one is enough"
      half: "Group: half are enough"
      all: "Group: all must succeed"
      opposed: Opposed test
      extended: Extended test
    secrecy: For the players
    secrecies: { shown: Difficulty shown, secret: Secret difficulty, blind: Secret results }
    words: At stake (optional)
    goal: Total to reach together
    tries: Tries for each character
    triesEach: "{tries} {tries|try|tries} each"
    opponent: Opponent
    pickOpponent: Choose...
    initiates: Acts, and the others resist
    theirs: "Opponent · {name}"
    against: "Against {target} ({subject})"
    modifier: "{name} {value}"
    chances: "Odds:"
    goalChance: Goal reached
    groupChance: The group passes
    requested: "Roll requested:"
    title: "{count|Roll requested|Rolls requested}"
    call: The GM asks for a roll
    roll: Roll
    rollTry: Try {rank}/{tries}
    rollFor: "Roll for {actor}: {subject}"
    choose: Options for {actor}'s roll
    absent: Roll for the absent
    awaited: Waiting for {names}.
    dice: "Dice: {faces}"
    results:
      awaited: Waiting
      unrolled: Did not roll
      rolled: Rolled
      won: Prevails
      lost: Loses
      tally: "{successes} {successes|success|successes} in {count}"
    reveal: Reveal the difficulty and the results
    stop: Close without waiting for the other rolls
    close: Close the request
    putAway: Take off the bar
    damaged: This roll request cannot be read. The GM can delete it and make another.
  events:
    request:
      asked: The GM asks for a roll ({subject}).
      askedFor: "The GM asks for a roll ({subject}): “{words}”"
      won: "{actor} prevails over {target}."
      lost: "{target} prevails over {actor}."
      progress: "Total: {total} of {goal}"
      reached: The goal is reached.
      missed: The goal is not reached.
      passed: The group succeeds.
      failed: The group fails.
      withdrawn: The request is closed with no result.
      each:
        some: "{successes} of {count} {successes|succeeds|succeed}."
        none: Nobody succeeds.
      opposed:
        some: "{successes} of {count} {successes|prevails|prevail}."
        none: The opponent prevails over everyone.
  refusals:
    gmRequests: Only the GM can ask for a roll.
    noHeroes: There is no character to ask for a roll. Create one, or select a token.
    noRollers: Choose at least one character.
    tooManyRollers: A roll can be asked of {limit} characters at most.
    foreignRoller: "{name} is not a character of {ruleSet}, as the others are."
    noGoal: An extended test needs a total to reach.
    noOpponent: Choose the opponent.
    ownOpponent: "{name} cannot be on both sides."
    alreadyRolled: This roll has been made already, and the first one stands.
    requestGone: This roll request no longer exists.
    requestOver: This request awaits no more rolls.
