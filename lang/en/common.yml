PDA:
  someone: someone
  gm: GM
  something: a weapon
  noTarget: the target
  sides: { allies: Allies, enemies: Enemies, third: Third side, fourth: Fourth side }
  presences:
    fled: Fled
    surrendered: Surrendered
  phases:
    setup: { name: Setup, hint: "Add the fighters, then start the fight.", next: Start the fight }
    over: { name: Fight over, hint: All that is left is to bind the wounds., next: After the fight }
  round: Turn {round}
  moves:
    strike: Attack
    pass: Pass
    walk: Move
    giveUp: Pass, for want of a way
    describe: Describe
    narrate: Settle by narration
    setSide: Change side
    reorder: Move in the order
  form:
    target: Target
    before: Put before
    side: Side
    weapon: Weapon
    difficulty: Difficulty
    modifier: Modifier
    reason: Reason
  fields:
    quantity: Quantity
    range: Range (m, 0 = no limit)
  distance:
    metres: "{metres} m"
    contact: in contact
    left: "{metres} m left"
    paid: already paid
    dragInstead: This button spends the action without moving the token. Drag the token on the map instead.
    approach: To get closer, drag your token.
    actions: "{actions} {actions|action|actions}"
  itemTypes:
    weapon: Weapons
    gear: Gear
  sheet:
    quantity: × {quantity}
    health: Health
  conditions:
    dead: Dead
  rolls:
    damage: Damage
    initiative: Initiative
  terms:
    modifier: Modifier
    armor: Armour
  goals:
    impossible: no roll can succeed
    certain: success is certain
    faceAtMost: success on {face} or less
    faceAtLeast: success on {face} or more
  outcomes: { miss: Miss, dodged: Dodged, harmless: No effect }
  remarks: { fumble: Fumble, critical: Critical success }
  events:
    words: "{actor} describes {actor|his|her} action."
    secret: "{actor} makes a secret roll."
    passed: "{actor} passes."
    walked: "{actor} moves {metres} m."
    noWay: "{actor} finds no way to a target, and passes."
    narrated: The GM settles {actor}'s action by narration, with no roll.
    narratedMishap: "The GM settles it by narration: {actor} suffers {harm}."
    narratedHarm: "The GM settles {actor}'s action by narration: {target} suffers {harm}."
    harm: "{target} suffers {harm}."
    pending: "For {target}: {what}."
    spared: "{target} is spared: the blow from {actor} does no harm."
    sparedSelf: "{target} is spared, and comes to no harm."
    harmSet: "{actor} strikes {target}, who suffers {harm}."
    harmSetSelf: "{target} suffers {harm}."
    ruling: "The GM ruled: {kinds}."
    present: "{actor} is back in the fight."
    fled: "{actor} flees."
    surrendered: "{actor} surrenders."
    reordered: "{actor} goes before {other}."
    victory: "The fight is over. Victory: {side}."
    ended: The fight ends with no winner.
  rulings:
    force: move forced
    faces: dice set
    outcomes: outcome set
    spare: no harm
    retargeted: target changed
    noHarm: no harm
    verdicts: { "true": success, "false": failure }
    set:
      faces: "{ruled} on the “{roll}” roll (the dice gave {found})"
      verdict: "{ruled} on the “{roll}” roll (the dice gave {found})"
      count: "{ruled} (the dice gave {found})"
      harm: "{ruled} for {target} (instead of {found})"
  rules:
    approach: Played by default, a fighter walks to the nearest enemy that it can reach. With no way there, it passes.
    narration: The GM can settle any action from its description, with no roll, with or without wounds. That costs only the action described.
  origins: { source: Source text, ruling: Our ruling, base: Base rule, house: House rule }
  refusals:
    alreadyStarted: The fight has already started.
    badSteps: That path is not on the fighter's map.
    beforeUpgrade: This result dates from before the system's upgrade, and can no longer be corrected. Edit the sheets by hand, or go back to the start of a turn.
    followsFromPlay: This card follows from the course of the fight. Undo the action that led to it, or go back to the start of a turn.
    lostEntries: Part of the journal is missing after this result, which can no longer be corrected.
    nothingToRedo: There is nothing to redo.
    impossibleFace: A d{sides} cannot show {face}.
    missingFighter: This fighter is no longer in the fight.
    missingItem: This item is no longer on the sheet. Pick another.
    missingTarget: The target is no longer in the fight. Pick another, or pass.
    missingWeapon: This weapon is no longer on the sheet. Pick another, or pass.
    noChance: "{test} has no success or failure: give the dice."
    noFighters: Add at least one fighter before starting the fight.
    noTarget: Pick a target first.
    noToken: "{actor} has no token on the map."
    noWords: First write what your character does.
    notAwaited: It is not {actor}'s move.
    notRunning: The fight is not running.
    outOfContact: "{target} is {metres} m away: this needs contact."
    outOfRange: "{target} is {metres} m away, and this weapon only reaches {range} m."
    outOfFight: "{actor} is out of the fight."
    selfTarget: A fighter cannot be their own target.
    stillAwaited: Some fighters have not played yet.
    targetFled: "{target} has fled."
    tooFar: "{actor} can only go {most} m more."
    tooFewFaces: There are too few dice.
    tooManyDice: A roll has at most {limit} dice, and this one needs {count}.
    tooManyFaces: There {count|is|are} {count} {count|die|dice} too many.
    tooManyFighters: A fight has at most {limit} fighters.
    undoOnly: This result dates from before the system's upgrade. It can be undone, but no longer corrected.
    unknownCommand: There is no move called “{type}”.
    wrongPhase: This move is not possible in the present phase.
  invalid:
    integer: “{field}” must be a whole number.
    min: “{field}” must be at least {limit}.
    max: “{field}” must be at most {limit}.
    length: "“{field}” is too long: {limit} at most."
    option: “{field}” must be {limit}.
    missing: “{field}” is missing.
    unknown: “{field}” is not a known field.
    other: “{field}” has a wrong value.
