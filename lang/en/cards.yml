# What a folded card says, described in docs/content.md.
PDA:
  settings:
    cardDetail:
      name: Detail of cards
      hint: What chat cards show you without a click. This choice is yours alone.
      folded: A sentence and the deciding figures
      dice: The dice and terms too
      all: Everything, with “Why?”
  card:
    dice: The dice
    tieBreaks: Dice and tie-breaks
    takenOff: less
    reveal: Reveal to everyone
    unseen: A secret roll.
    whisperTo: To
    delete: Delete the message
    dismiss: Dismiss
  against:
    atMost: against Threshold {value}
    atLeast: against Threshold {value}
    above: against {value} to beat
    each: at difficulty {value}
  rows: { initiative: "" }
  elhen:
    figures:
      margins: Margin {attack} against {defense}
      knockOut: ""
      unconscious: Unconscious for {minutes} min
      needsCare: Needs care within the hour
      coma: ""
  skirmish:
    figures:
      damage: ""
      through: Damage {damage} − armor {absorption}
      wound: ""
      ripostes: ""
      countered: { nothing: "" }
      chipped: Armor chipped
      cracked: Armor cracked
  vampire:
    events:
      intends: Intentions for turn {round}.
      intendsInHaste: Intentions for turn {round}, Celerity pass {pass}.
    rows: { intends: "{intent}", intendsInHaste: "{intent}" }
    figures:
      damage: Damage {total}
      soak: Soak {total}
      potence: Potence +{potence}
      halved: Half of {before}
      worsened: ""
      bruised: Bruised
      hindered: "{level} (−{penalty})"
      unhindered: "{level}"
  esteren:
    against:
      attack: against Defence {value}
      test: against Difficulty {value}
    sequels:
      confirmation: { plain: not confirmed, critical: confirmed, fumble: confirmed }
    rows:
      stance: { standard: Standard, offensive: Offensive, defensive: Defensive, quick: Quick, movement: Movement }
    figures:
      wounds: ""
      worsened: "{level} (−{penalty})"
