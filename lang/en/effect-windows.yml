TYPES:
  ActiveEffect: { effect: Passe d'Armes effect }
PDA:
  models:
    effect: { FIELDS: { effect: { label: Contents of the effect (JSON) } } }
  refusals:
    badEffect: "This effect is refused: {reason}"
    unknownEffect: No effect is called “{name}”.
    dropOnToken: Drop the effect on a token.
    tooManySavedEffects: Your list already holds {limit} effects. Delete one.
    tooManyItemEffects: “{name}” already carries {limit} effects.
  effectList:
    add: Add an effect
    unknown: Effect
    changes: changes “{field}”
    countsFor: Counts as {value} with effects
    otherChange: another change
    disabled: suspended
    enable: Resume
    disable: Suspend
    remove: Remove
    removeAll: Remove from all
    removeAlone: Remove from this character only
    surprised: "Surprised:"
    triggers:
      label: Who gets it
      worn: Its bearer
      hit: The target, on a hit
      wound: The target, on a wound
  effectPicker:
    title: Effects
    open: Effects…
    hint: Click on who gets an effect, or drag it onto a sheet, a fighter or a token.
    fighter: Fighter
    present: In effect
    all: All
    selected: "{count} tokens"
    applyTo: Apply to
    nobody: Nobody for now
    forget: Delete from my list
    forgetHint: Your effect “{name}” will leave the list. Those who bear it keep it.
    restore: Go back to the original effect
  effectEditor:
    new: New effect
    title: "Effect: {name}"
    name: Name
    icon: Icon
    add: What the effect does
    dropLine: Delete this line
    lines: { modifier: Help or hindrance, trait: Trait change, harm: Harm, healing: Healing }
    amounts: { modifier: Amount, trait: Amount, harm: Harm each round, healing: Healing each round }
    formulaHint: A number or dice, such as 2 or 1d6+1.
    helps: { label: It, down: Hinders, up: Helps }
    moves: { label: It, down: Lowers, up: Raises }
    means: { label: In, dice: Dice, difficulty: Difficulty }
    whose: { label: Rolls, own: By the bearer, against: Against the bearer }
    rolls: Which ones
    trait: Trait
    harmKind: Kind
    stopsActing: Cannot act
    stopsMoving: Cannot move
    secret: Hidden from players
    duration: Duration
    unit: Unit
    units:
      rounds: Rounds
      fight: The whole fight
      minutes: Minutes
      hours: Hours
      days: Days
      removed: Until removed
    keep: Keep in my list
    icons:
      aura: Aura
      darkness: Eclipse
      cover: Wall
      surprised: Shock
      held: Manacles
      poisoned: Poison
      burning: Flame
      regeneration: Recovery
      inspired: Sun
      curse: Evil moon
      fear: Scream
      sleep: Sleep
      blind: Crossed-out eye
      frost: Snowflake
      blood: Blood
      might: Arm
      speed: Running
      ward: Shield
      drink: Tankard
      web: Web
  esteren:
    effectEditor:
      amounts: { harm: Harm each pass, healing: Healing each pass }
      units: { rounds: Passes }
