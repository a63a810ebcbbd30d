PDA:
  checks:
    trait: Roll
    with: With
    alone: Nothing else
    pair: "{first} + {second}"
    difficulty: "{name}: {value}"
  moves: { check: Check, dice: Plain dice }
  plainDice: { count: Number of dice, sides: Sides }
  rolls: { plain: Dice }
  terms: { trait: Trait, dice: Dice }
  events:
    plainDice: "{actor} rolls {count}d{sides} and gets {total}."
    check:
      success: "{actor} passes the check ({subject})."
      failure: "{actor} fails the check ({subject})."
      critical: "{actor} scores a critical success ({subject})!"
      fumble: "{actor} fails critically ({subject}). The GM says what follows."
    margins: "Margins: {attack} for {actor}, {defense} for {target}."
  recap:
    untold: { margins: "" }
    figures: { margins: "margins: {attack} against {defense}" }
  refusals:
    unknownTrait: The trait “{value}” cannot be used for this roll.
    unknownDifficulty: This roll has no difficulty “{value}”.
    difficultyOutOfBounds: The difficulty of this roll must be a number from {min} to {max}.
  elhen:
    terms: { unqualified: Trade (unqualified), intimidation: Intimidation, fastTalk: Fast talk, seduction: Seduction }
  skirmish:
    terms: { strength: Strength }
    rolls: { check: Characteristic check }
    form:
      toBeat: Number to beat
      toBeatNote: "With a characteristic of 5: 6 is easy, 8 average, 10 hard."
    rules:
      opposed: &opposed In an opposed test a success beats a failure, then the greater margin wins. A tie goes to whoever resists.
      check: The text has no test. As for the heroic action, 1d6 plus the characteristic must beat the GM's number.
  vampire:
    recap: { figures: { margins: "successes: {attack} against {defense}" } }
    terms: { celerity: Celerity, potence: Potence }
    events:
      margins: "Successes: {attack} for {actor}, {defense} for {target}."
    rules:
      opposed: In an opposed test the most successes win. A tie goes to whoever resists.
  esteren:
    rules: { opposed: *opposed }
