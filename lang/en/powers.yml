# Spells, disciplines' powers and consumables.
TYPES:
  Item:
    elhenPower: Power (Elhen)
    skirmishPower: Power (Skirmish)
    vampirePower: Power (Vampire)
    esterenPower: Power (Esteren)
PDA:
  itemTypes: { power: Powers and consumables }
  moves: { usePower: Use a power }
  sheet: { show: Show in the chat, refill: Refill }
  fields:
    power:
      kind: Kind
      uses: { max: Uses (0 = unlimited), value: Left }
      gauge: { trait: Gauge spent, points: Points }
      targets: Acts on
      most: Targets at most
      contact: By touch
      radius: Radius (m, 0 = none)
      test: { trait: User's roll, with: With, difficulty: Difficulty }
      resistance:
        trait: Each target's roll
        with: Also resists with
        difficulty: Difficulty to resist
        halves: Whoever resists still takes half the damage
      harm: { amount: Damage, kind: Kind of damage, armor: Armour protects }
      healing: { amount: Healing, user: Heals the user rather than the target }
  options:
    kind: { spell: Spell or power, consumable: Consumable }
    targets:
      self: The user
      one: One target
      several: Several targets
      allies: All allies
      enemies: All enemies
  form:
    targets: Targets
    center: Centred on
    mostTargets: "{limit} {limit|target|targets} at most."
    caught: "Within {radius} m: {caught}."
  costs: { gauge: "{points} {gauge}" }
  intents:
    power: uses “{power}”
    powerOn: uses “{power}” on {targets}
  card: { heldFor: "To confirm: what {target} suffers." }
  odds: { perTarget: per target }
  outcomes:
    power:
      failed: Roll failed
      resisted: Resisted
      harmless: No damage
      halved: Half damage
      takes: Takes effect
      hurt: Target hurt
      felled: Out of the fight
  powers:
    none: None
    headings: { cost: Cost, targets: Targets, test: Roll, resistance: Resistance, result: Result }
    notes:
      resistance: If the user rolls too, the two rolls are opposed.
      result: "A number or dice: 2, 1d6, 2d6+1. Leave blank for none."
    said:
      one: "{first}"
      next: "{first} · {second}"
      targets:
        self: the user
        one: one target
        several: "{most} {most|target|targets} at most"
        radius: "all within {radius} m (with no map, {most} {most|target|targets} at most)"
        allies: all allies
        enemies: all enemies
      contact: by touch
      range: up to {range} m
      uses: "{left}/{max}"
      costs: "cost: {costs}"
      check: "{check} · {difficulty}"
      limited: "limited to {max} {max|use|uses}"
      harms: "{harm}"
      heals: heals {healing}
      drains: heals the user by {healing}
      halves: half damage
      armor: armour protects
      noArmor: ignores armour
  events:
    aimed: "{actor}'s targets: {targets}."
    power:
      used: "{actor} uses “{power}”."
      usedOn: "{actor} uses “{power}” on {target}."
      failed: "{actor} tries to use “{power}”, and fails."
      paid: "{actor} spends {costs}."
      resisted: "{actor} resists."
      yielded: "{actor} fails to resist."
      harmed: "{actor} suffers {harm}."
      harmedNone: "{actor} is unharmed."
      halved: "{actor} partly resists, and suffers {harm}."
      halvedNone: "{actor} resists, and is unharmed."
      healed: "{actor} receives {harm}."
      healedNone: "{actor} recovers nothing."
  figures: { power: { paid: "cost: {costs}" } }
  rules:
    powerUse: A power takes its user's action, and is paid for even if it fails. Its damage and its healing are rolled once for all targets. If it is meant to harm, it does nothing more to those whom it fails to harm.
    powerResistance: Each target makes its own roll. If the power needs a roll, the two are opposed; if not, the target need only succeed.
  warnings:
    power:
      crowd: A power reaches {limit} targets at most. The others will be left out.
      unhurt: There is nothing to heal, so this would be wasted.
  refusals:
    power:
      noneLeft: "{actor} has no “{power}” left."
      noUses: "“{power}” has no use left. Refill it on the sheet."
      tooDear: "“{power}” costs {cost}, and {actor} can spend only {left}."
      gaugeGone: "“{power}” is paid for from a gauge that this world does not have. Pick another on its sheet."
      ownTargets: The targets of “{power}” are not picked one by one.
      tooManyTargets: "“{power}” reaches {limit} {limit|target|targets} at most."
      targetDead: "{target} is dead."
      nobodyInRange: Nobody is within range of “{power}”.
      outOfRange: "{target} is {metres} m away, and this power reaches only {range} m."
      tooManyUses: No more than {max} {max|use|uses} can be left.
  recap:
    together: { effect: { started: "{actors} are now under the effect “{effect}”." } }
    untold: { power: { paid: "" } }
    unlinked: { power: { used: "", usedOn: "", failed: "" } }
    figures:
      power: { paid: "cost: {costs}", harmed: &harm "{harm}", halved: *harm, healed: "healed: {harm}" }
    events:
      power:
        used: ["{who} turns to “{power}”.", "{who} makes use of “{power}”."]
        usedOn: ["{who} uses “{power}” on {target}.", "{who} brings “{power}” to bear on {target}."]
        failed: ["{who} turns to “{power}”, but nothing happens.", "{who} tries to use “{power}”, in vain."]
        resisted: ["{who} resists.", "{who} holds firm."]
        yielded: ["{who} gives way.", "{who} cannot withstand it."]
        harmed: ["{who} suffers {harm}.", "{who} takes {harm}."]
        harmedNone: ["{who} is none the worse.", "{who} comes through unhurt."]
        halved: ["{who} escapes the worst, but suffers {harm}.", "{who} partly resists, and suffers {harm}."]
        halvedNone: "{who} resists, and comes through unhurt."
        healed: ["{who} regains strength.", "{who} feels better already."]
        healedNone: "{who} gains nothing by it."
  skirmish:
    fields: { power: { cost: { health: Cost in hp } } }
    costs: { health: "{points} hp" }
    rules:
      powerUse: A spell is a long action, and a consumable a simple one. It is paid for even if it fails. Its damage and its healing are rolled once for all targets. If it is meant to harm, it does nothing more to those whom it fails to harm.
  vampire:
    fields: { power: { cost: { blood: Cost in blood, willpower: Cost in Willpower } } }
    costs:
      blood: "{points} {points|point|points} of blood"
      willpower: "{points} {points|point|points} of Willpower"
  esteren:
    fields: { power: { cost: { health: Cost in health boxes } } }
    costs: { health: "{points} health {points|box|boxes}" }
