PDA:
  elhen:
    recap:
      drops: { sequentialTurn: links.reply lastGasp }
      links:
        reply: ["At the same moment, {sentence}", "In that same instant, {sentence}"]
      lastGasp:
        unconscious: ["Before blacking out, {sentence}", "Just before going down, {sentence}"]
        needsCare: ["With one last effort, {sentence}", "Before collapsing, {sentence}"]
        hit: { death: &dying "With {actor|his|her} dying breath, {sentence}" }
        injuries: { death: *dying }
      unlinked: { heldBack: "", targetGone: "" }
      figures:
        narratedMishap: ""
        narratedHarm: ""
        knockOut: "{total} min"
        coma: ""
        comaLength: "{days} {days|day|days}"
        harm: ""
        reloading: "{left} more {left|turn|turns}"
      # Only the blow that fells someone says so: another may land on them in the same turn.
      before:
        unconscious:
          hit:
            knockedOut:
              - "{who} knocks {target} out {means}."
              - "{who} lays {target} out cold {means}."
            knockedOut_light:
              - "{who} knocks {target} out {means}, leaving a light wound."
              - "{who} strikes {target}, who drops senseless and lightly wounded."
        needsCare:
          hit:
            coma:
              - "{who} fells {target} {means} and leaves {target|him|her} in a coma."
              - "{who} deals a terrible blow to {target}, who sinks into a coma."
      events:
        missed:
          - "{who} tries to hit {target} {means}, in vain."
          - "{who} goes for {target}, but misses."
          - "{who} aims at {target}, and finds only air."
          - "{who} attacks {target} without managing to touch {target|him|her}."
        fumbled:
          - "{who} goes for {target} {means} and bungles it badly."
          - "{who} attacks {target} so clumsily that it may cost {actor|him|her} dearly."
          - "{who} aims at {target}, stumbles, and goes hopelessly wide."
        dodged:
          - "{who} almost catches {target} {means}, but {target} slips away."
          - "{who} aims a good blow, which {target} dodges at the last moment."
          - "{who} rushes at {target}, who steps aside."
        threatens:
          - "{who} is about to hit {target} {means}, unless {target|he|she} dodges."
          - "{who} attacks {target} {means}, and only a dodge will help."
        heldBack: ["{who} thinks better of striking {target}.", "{who} holds back the blow meant for {target}."]
        targetGone: ["{who} strikes where nobody stands any more.", "{who} can no longer find {actor|his|her} foe."]
        hit:
          nothing:
            - "{who} hits {target} {means}, and does no harm at all."
            - "{who} reaches {target}, who does not even flinch."
          scratch:
            - "{who} grazes {target} {means}."
            - "{who} hits {target}, who gets away with a scratch."
            - "{who} barely touches {target} {means}."
          dazed:
            - "{who} jolts {target} {means} and leaves {target|him|her} dazed for a moment."
            - "{who} hits {target}, who shakes {target|his|her} head, dazed."
          stunned:
            - "{who} stuns {target} {means}."
            - "{who} catches {target} {means} and sends {target|him|her} reeling, stunned."
          knockedOut: "{who} hits {target} hard {means}."
          knockedOut_light: "{who} hits {target} hard {means}, and deals a light wound."
          light:
            - "{who} wounds {target} lightly {means}."
            - "{who} finds an opening and deals {target} a light wound."
            - "{who} hits {target} {means}: blood flows, but the wound is light."
          serious:
            - "{who} wounds {target} badly {means}."
            - "{who} strikes true, and {target} staggers, seriously wounded."
            - "{who} hits {target} squarely: the wound is serious."
          coma: "{who} deals a terrible blow to {target}."
          death:
            - "{who} kills {target} outright {means}."
            - "{who} hits {target} {means}, and {target} drops dead."
        became:
          knockedOut: ["It is one blow too many: {who} goes down.", "Already stunned, {who} passes out."]
          serious:
            - "Wound upon wound leaves {actor|him|her} seriously hurt."
            - "The wounds add up, and {actor|his|her} state turns serious."
          coma:
            - "{who} can take no more, and sinks into a coma."
            - "Already in a bad way, {who} collapses in a coma."
        needsCare:
          - "{actor|He|She} will need care within the hour."
          - "{who} may never wake, without care within the hour."
          - "{actor|His|Her} life hangs by a thread."
        unconscious:
          - "{who} lies senseless."
          - "It will be a while before {who} comes round."
        comaLength: "The coma will last {days|a day|several days}."
        reloading: ["{who} is busy reloading.", "{who} has not finished reloading."]
        reloaded: ["{who} finishes reloading.", "{who} reloads, and stands ready to shoot."]
      states:
        conditions:
          knockedOutFor: Knocked out
          comaFor: In a coma
          comaDeadline: In a coma that needs urgent care
          serious: Seriously wounded
          light: "{count|a light wound|light wounds}"
          scratches: "{count|a scratch|scratches}"
      asks:
        declare: Say whether you attack (whom, and with what), dodge, reload or try something else.
        resolve: Roll for the action that you declared.
