PDA:
  vampire:
    recap:
      uses:
        strength: "swell {actor|his|her} muscles"
        dexterity: "quicken {actor|his|her} hands"
        stamina: "harden {actor|his|her} flesh"
        heal: "close {actor|his|her} wounds"
        celerity: move with unnatural speed
      levels: { bashing: bruises, lethal: wounds, aggravated: aggravated wounds }
      untold: { potence: "", sceneEnded: "", halved: "", worsened: "", bruised: "", unhindered: "" }
      figures:
        bloodSpent: "{actor}: {uses}"
        potence: Potence +{potence}
        hit:
          bashing: "{levels} bashing {levels|level|levels}"
          lethal: "{levels} lethal {levels|level|levels}"
          aggravated: "{levels} aggravated {levels|level|levels}"
        hindered: "−{penalty} {penalty|die|dice}"
      ownFigures: { bloodSpent: "{uses}" }
      together:
        bloodSpent: ["{actors} draw on their blood.", "{actors} call on the power of their blood."]
      events:
        bloodSpent: ["{who} draws on {actor|his|her} blood to {uses}.", "{who} burns blood to {uses}."]
        active:
          dodge: ["{who} sees the danger and gets ready to dodge.", "{who} thinks again, and means only to dodge."]
          parry: ["{who} sees the danger and gets ready to parry.", "{who} thinks again, and raises a guard to parry."]
          failed: ["{who} would defend, but is already committed.", "{who} wavers, too late to change course."]
          failedPassive:
            - "{who} cannot change course, and covers up as best {actor|he|she} can."
            - "{who} wavers, and settles for keeping {actor|his|her} guard high."
        delayed: ["{who} bides {actor|his|her} time.", "{who} waits to see what comes."]
        attackerGone: ["{who} waits for a blow that never comes.", "{who} has no attacker left."]
        missed:
          - "{who} tries to hit {target} {means}, in vain."
          - "{who} goes for {target}, but misses."
          - "{who} aims at {target}, and finds only air."
        botched:
          - "{who} goes for {target} {means} and bungles it badly."
          - "{who} attacks {target} so clumsily that it may cost {actor|him|her} dearly."
          - "{who} aims at {target}, stumbles, and goes hopelessly wide."
        dodged:
          - "{who} almost catches {target} {means}, but {target} slips away."
          - "{who} aims well, but {target} dodges at the last moment."
          - "{who} goes for {target}, who is no longer there."
        threatens:
          - "{who} is about to hit {target} {means}, unless {target|he|she} defends."
          - "{who} attacks {target} {means}, and it will take a defence to stop it."
        parried:
          - "{who} strikes {means}, but {target} parries."
          - "{who} runs into {target}'s parry."
          - "{who} aims a blow that {target} turns aside."
        hit:
          nothing:
            - "{who} hits {target} {means}, and does no harm at all."
            - "{who} reaches {target}, who takes it without flinching."
            - "{who} strikes {target} {means}, to no effect."
          bashing:
            - "{who} bruises {target} {means}."
            - "{who} hits {target}, who {levels|feels it|is left winded}."
          lethal:
            - "{who} wounds {target} {means}."
            - "{who} finds an opening and {levels|hurts|badly wounds} {target}."
            - "{who} hits {target} {means}, and blood {levels|wells up|spurts}."
            - "{who} deals {target} a blow that {levels|leaves its mark|does terrible harm}."
            - "{who} strikes {target} {means}, {levels|barely breaking the skin|and the wound is deep}."
          aggravated:
            - "{who} wounds {target} {means}: that wound will not close soon."
            - "{who} deals {target} the kind of wound that blood does not heal."
        hindered: "{who} {level}."
        became:
          incapacitated: ["{who} collapses, out of the fight.", "{who} falls, unable to move."]
          torpor: ["{who} sinks into torpor.", "Torpor takes {actor}."]
          dead: ["{who} drops, lifeless.", "{who} falls dead."]
          destroyed: ["{who} meets Final Death.", "{who} crumbles to ash: it is Final Death."]
        checked:
          success: ["{who} passes {actor|his|her} {subject} roll.", "{who} does well on {subject}."]
          failure: ["{who} fails {actor|his|her} {subject} roll.", "{who} tries {subject}, without success."]
          botch: ["{who} botches {actor|his|her} {subject} roll.", "{who} makes a disaster of {subject}."]
      healthLevels:
        2: [winces, "grits {actor|his|her} teeth"]
        3: [begins to weaken, feels the blow]
        4: [staggers, struggles to keep up]
        5: ["is unsteady on {actor|his|her} feet", can only limp along]
        6: [can barely stand, is all but spent]
      states:
        conditions:
          {
            hindered: "{level}",
            bashing: "",
            lethal: "",
            aggravated: aggravated wounds,
            destroyed: Has met Final Death,
          }
        healthLevels:
          1: Bruised
          2: Lightly wounded
          3: Wounded
          4: Seriously wounded
          5: Badly weakened
          6: All but spent
          7: Out of the fight
      asks:
        prepare: Say what blood you spend (attributes, healing, Celerity) and how many actions you take.
        declare: State your intention, and its target.
        defend: "You are under attack: say whether you defend, and how."
        resolve: Take your action, or answer the blow aimed at you.
