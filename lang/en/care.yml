# Care, and the daily recovery.
PDA:
  moves: { tend: Care test }
  care:
    patient: Patient
    restores: "Test: {test}. A success heals {healing}."
    starts: "Test: {test}. A success starts the healing, and keeps a coma from killing."
    intents: { self: dresses own wounds, other: "tends {target}" }
    dailyHint: "The world's clock moves on. At each midnight, rest heals {healing}."
    healer: Healer
    healerOption: "{name} ({chance})"
    settings:
      name: Rules of care
      label: Set up care
      hint: The test that a healer makes, what it restores, and what everyone recovers each day.
      kept: A running fight keeps the settings that it started with.
      usual: "Otherwise: {test}."
      custom: Choose the test for care
      amount: Restored by a success ({unit})
      amountNote: "A number or dice: 2, 1d6+1…"
      daily: Recovered each day ({unit})
      dailyNote: "At each midnight of the world's clock, outside a fight. 0 is none."
  events:
    tend:
      other:
        failed: "{actor} tries to tend {target}, and fails."
        began: "{actor} tends {target}: the healing can begin."
        healed: "{actor} tends {target}, who receives {harm}."
        healedNone: "{actor} tends {target}, to no effect."
      self:
        failed: "{actor} tries to tend {actor|his|her} own wounds, and fails."
        began: "{actor} tends {actor|his|her} own wounds: the healing can begin."
        healed: "{actor} tends {actor|his|her} own wounds, and receives {harm}."
        healedNone: "{actor} tends {actor|his|her} own wounds, to no effect."
  recap:
    events:
      tend:
        other:
          failed: ["{who} bends over {target}, but the care does no good.", "{who} tries in vain to tend {target}."]
          began: ["{who} gives {target} the care that was needed.", "{who} bends over {target} and dresses the wounds."]
          healed: ["{who} dresses {target}'s wounds.", "{who} bends over {target} and tends {target|him|her}."]
          healedNone: "{who} tends {target}, to little effect."
        self:
          failed: "{who} tries in vain to tend {actor|his|her} own wounds."
          began: "{who} dresses {actor|his|her} own wounds."
          healed: "{who} dresses {actor|his|her} own wounds."
          healedNone: "{who} tends {actor|his|her} own wounds, to little effect."
    figures:
      tend: { other: { healed: "{harm}" }, self: { healed: "{harm}" } }
  rules:
    tending: A healer in contact spends an action, and makes the test that the GM has chosen in “Rules of care”.
  refusals:
    beyondCare: Care would do nothing for {target}.
    noPatient: First choose whom to tend.
    patientDead: "{target} is dead: it is too late for care."
  elhen:
    care:
      begins: the start of care
      settings: { usual: "Otherwise: the trade of healer, herbalist or physician, at medium difficulty." }
    moves: { pause: Grant a pause }
    form:
      minutes: Minutes
      pauseNote: Everyone rests. It takes five minutes to be stunned no longer.
    events:
      paused: The fight stops for {minutes} {minutes|minute|minutes}.
      rested: "{actor}'s head clears."
      cameTo: "{actor} comes to."
    recap:
      events:
        paused: Weapons are lowered, long enough to draw breath.
        rested: ["{who} gathers {actor|his|her} wits.", "{who} can think clearly again."]
        cameTo: "{who} comes to."
    rules:
      pause: A pause clears “dazed”, and five minutes' rest clears “stunned”. Time also passes for the knocked out and the comatose.
  skirmish:
    care: { unit: hp }
  vampire:
    care: { unit: health levels }
  esteren:
    care: { unit: health boxes }
