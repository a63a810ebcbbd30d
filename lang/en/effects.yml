# Effects, as the rules tell them.
PDA:
  moves:
    applyEffect: Apply an effect
    receiveEffect: Receive an effect
    removeEffect: Remove an effect
  terms:
    effect: Circumstances
    fixed: Fixed value
    ready:
      darkness: Darkness
      cover: Cover
      surprised: Surprised
      held: Held
      poisoned: Poisoned
      burning: Burning
      regeneration: Regeneration
      inspired: Inspired
  rolls: { healing: Healing }
  amounts: { aHealing: "healing that mends {points}" }
  floats:
    relief:
      amounts: { aHealing: "Healed" }
    state:
      effect: { started: "{effect}" }
  effects:
    within: "{label} [{effects}]"
    rolls:
      attack: Attacks
      defense: Defense
      damage: Damage
      soak: Soak
      check: Tests
      healing: Healing
      initiative: Initiative
    said:
      sentence: "{effect}: {said}"
      next: "{first}, {second}"
      helps: helps {rolls} by {by}
      hinders: hinders {rolls} by {by}
      eases: lowers the difficulty of {rolls} by {by}
      hardens: raises the difficulty of {rolls} by {by}
      against: "{rolls} against its bearer"
      rolls:
        all: all rolls
        attack: all attacks
        defense: defense
        damage: damage
        soak: soak
        check: tests
        healing: healing
        initiative: initiative
      raises: "{trait} +{by}"
      lowers: "{trait} −{by}"
      harms: deals {harm} each round
      heals: heals {healing} each round
      stopsActing: stops its bearer from acting
      stopsMoving: stops its bearer from moving
      scopes:
        all: everyone
        allies: the allies
        enemies: the enemies
        third: the third side
        fourth: the fourth side
      secret: in secret
      whileWorn: while the item is in use
      durations:
        rounds: "{count} {count|round|rounds}"
        fight: the whole fight
        minutes: "{count} {count|minute|minutes}"
        hours: "{count} {count|hour|hours}"
        days: "{count} {count|day|days}"
        removed: until removed
  events:
    effect:
      started: "{actor} is under the effect “{effect}”."
      renewed: The effect “{effect}” is renewed for {actor}.
      ended: The effect “{effect}” ends for {actor}.
      tooMany: "{actor} already bears {limit} effects: “{effect}” is not added."
      acts: The effect “{effect}” works on {actor}.
      harmed: "{effect}: {actor} suffers {harm}."
      harmedNone: "{effect}: {actor} takes no harm."
      healed: "{effect}: {actor} receives {harm}."
      healedNone: "{effect}: {actor} recovers nothing."
      helpless: "{actor} cannot act, and strikes no blow."
      unmoved: "{actor} shoves {target}, who cannot be moved."
      shared:
        started: The effect “{effect}” begins for {scope}.
        ended: The effect “{effect}” ends for {scope}.
  recap:
    borne: "; {effects|effect|effects} in force: {effects}"
    given:
      terms:
        ready:
          surprised: { effect: { shared: { started: "The attack takes {scope} by surprise.", ended: "" } } }
      amounts:
        aHealing:
          narratedHarm: &tends "{who} comes to the aid of {target}, who receives {harm}."
          narratedMishap: &tended "{who} receives {harm}."
          harmSet: *tends
          harmSetSelf: *tended
          harm: *tended
    amounts: { aHealing: healing }
    brief: { amounts: { aHealing: "{points}" } }
    figures: { effect: { harmed: "{harm}", healed: "{harm}" } }
    unlinked: { effect: { harmed: "", harmedNone: "", healed: "", healedNone: "", started: "" } }
    events:
      effect:
        started: "{who} is now under the effect “{effect}”."
        renewed: "{who} stays under the effect “{effect}”."
        ended: "{who} is no longer under the effect “{effect}”."
        tooMany: ""
        harmed: "{who} suffers {harm}, from the effect “{effect}”."
        harmedNone: "{who} takes no harm from the effect “{effect}”."
        healed: "{who} recovers, under the effect “{effect}”."
        healedNone: ""
  rules:
    effectTicks: An effect harms or heals at the close of each round, whatever the armor.
  refusals:
    cannotAct:
      named: "{actor} cannot act ({effects})."
      secret: "{actor} cannot act."
    cannotMove:
      named: "{actor} cannot move ({effects})."
      secret: "{actor} cannot move."
    missingEffect: That effect has already ended.
    tooManyEffects: "{actor} already bears {limit} effects, which is the limit. Remove one first."
  invalid:
    amount:
      formula: "“{field}” must be a whole number from 1 to 999, or dice: 2, 1d6, 2d6+1."
      dice: "“{field}” must roll 1 to 20 dice, of 2 to 100 sides."
      nothing: "“{field}” would never come to more than 0."
    effect:
      zero: "“{field}” cannot be 0: it would change nothing."
      noRolls: "“{field}”: choose at least one kind of roll."
      aimed: "“{field}”: only attacks, damage, tests and healing are aimed at someone."
      trait: "“{field}” is not a trait that an effect can change in this game."
      kind: "“{field}” is not a kind of harm in this game."
  elhen:
    floats:
      harm:
        amounts:
          light: "{count} light wounds"
          scratch: "{count} scratches"
          dazed: "Dazed"
          stunned: "Stunned"
          serious: "{count} serious wounds"
    form: { woundsHealed: Healing (serious = 3) }
    harmKinds:
      { light: Light wound, scratch: Scratch, dazed: Dazing blow, stunned: Stunning blow, serious: Serious wound }
    amounts:
      light: "{amount} light {count|wound|wounds}"
      scratch: "{amount} {count|scratch|scratches}"
      dazed: "{amount} dazing {count|blow|blows}"
      stunned: "{amount} stunning {count|blow|blows}"
      serious: "{amount} serious {count|wound|wounds}"
      healing: "{amount} light {count|wound|wounds}"
  skirmish:
    harmKinds: { pv: Hp }
    amounts: { pv: "{amount} hp of damage", healing: "{amount} hp" }
  vampire:
    form: { woundsHealed: Healing }
    harmKinds: { lethal: Lethal, bashing: Bashing, aggravated: Aggravated }
    amounts:
      lethal: "{amount} {count|level|levels} of lethal damage"
      bashing: "{amount} {count|level|levels} of bashing damage"
      aHealing: healing that restores {points}
      aggravated: "{amount} {count|level|levels} of aggravated damage"
      healing: "{amount} health {count|level|levels}"
  esteren:
    effects:
      said:
        harms: deals {harm} each pass
        heals: heals {healing} each pass
        durations: { rounds: "{count} {count|pass|passes}" }
    form: { woundsHealed: Healing }
    harmKinds: { wounds: Wounds }
    amounts:
      wounds: "{amount} {count|wound|wounds}"
      healing: "{amount} {count|wound|wounds}"
