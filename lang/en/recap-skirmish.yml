PDA:
  skirmish:
    recap:
      duelFooting: ", but the duel resumes at once"
      harms: { loss: a wound, healing: healing, chipped: a blow to the armour, cracked: a heavy blow to the armour }
      untold: { through: "", ripostes: "", countered: { nothing: "" }, riposte: { unarmed: "" } }
      figures:
        through: "damage {damage}, armour {absorption}"
        struck: { wound: "−{loss} hp", deep: "−{loss} hp" }
        riposte: { wound: "−{loss} hp", deep: "−{loss} hp" }
        chipped: "absorption {left}"
        cracked: "absorption {left}"
        lost: "−{loss} hp"
        healed: "+{healing} hp"
        duelWon: +1 Eloquence
        treated: "+{healing} hp"
        repaired: "absorption {absorption}"
        healing: ""
        damage: ""
        wound: ""
        counter: ""
        duel: ""
      brief:
        harms: { loss: "−{loss} hp", healing: "+{healing} hp", chipped: armour chipped, cracked: armour cracked }
      given:
        harms: { healing: { narratedHarm: "{who} comes to the aid of {target}, who receives {harm}." } }
      unlinked: { castOn: "", trophies: "", clash: { both: "" } }
      prelude: { clash: { one: "", both: "" } }
      outcome: { duelWon: "", duelFatal: "", duelBroken: "", trophies: "" }
      apart: { accepted: "", battleOver: "", wonDespite: { battleOver: "" }, clash: { one: "", both: "" } }
      lastGasp: { died: ["With {actor|his|her} dying breath, {sentence}", "Before falling, {sentence}"] }
      after:
        words: { narratedHarm: &receives "{target} receives {harm}.", narratedMishap: *receives, event: "" }
        castOn: { harmSet: *receives, spared: "The spell spares {target}." }
        ripostes:
          harmSet: "{who} ripostes, and {target} receives {harm}."
          spared: "{who} ripostes, but {target} is spared."
      events:
        narratedHarm: "{who} goes for {target}, who takes {harm}."
        narratedMishap: "{who} receives {harm}."
        harmSet: "{who} hits {target}, who receives {harm}."
        harmSetSelf: "{who} receives {harm}."
        wonDespite:
          battleOver: "The duel aside, victory goes to {side}."
        missed:
          - "{who} tries to hit {target} {means}, in vain."
          - "{who} goes for {target}, but misses."
          - "{who} attacks {target}, and finds only air."
        struck:
          absorbed:
            - "{who} hits {target} {means}, and does no harm."
            - "{who} reaches {target}, who takes it without flinching."
          wound:
            - "{who} wounds {target} {means}."
            - "{who} finds an opening and hits {target}."
            - "{who} hits {target} {means}, and draws blood."
            - "{who} lands a telling blow on {target}."
          deep:
            - "{who} wounds {target} deeply {means}."
            - "{who} finds the gap in {target}'s guard and deals a terrible blow."
        riposte:
          absorbed: ["{who} ripostes, but does no harm.", "{actor}'s riposte comes to nothing."]
          wound:
            - "{who} ripostes at once and wounds {target}."
            - "{actor}'s riposte is swift, and {target} is hit."
          deep:
            - "{who} ripostes {means} and wounds {target} deeply."
            - "{actor}'s riposte is fearsome, and {target} takes it in full."
        unreadable: ["{who} strikes {target}, to no effect.", "{who} hits {target} and does no harm."]
        countered:
          blocked: "{who} shoves {target}, who has no room to fall back."
          prone:
            - "{who} answers by throwing {target} down{sequel}."
            - "With a sweep of the leg, {who} sends {target} sprawling{sequel}."
          pushed:
            - "{who} pushes {target} roughly away{sequel}."
            - "With a shove, {who} drives {target} back{sequel}."
        chipped: ["{who} loses a chip of armour.", "The impact dents {actor}'s armour."]
        cracked: ["{who} feels {actor|his|her} armour crack.", "Under the impact, {actor}'s armour half gives way."]
        fell:
          - "{who} crumples, out of the fight."
          - "{who} can take no more, and bites the dust."
          - "{who} falls, and does not get up."
        died: ["{who} falls dead.", "{who} breathes {actor|his|her} last."]
        stood: ["{who} gets up.", "{who} scrambles to {actor|his|her} feet."]
        moved: ["{who} shifts position.", "{who} moves a few paces."]
        jumped: ["{who} leaps.", "{who} takes a run and jumps."]
        closedIn: ["{who} closes in again.", "{who} returns to the attack."]
        cast: ["{who} casts a spell.", "{who} calls on magic."]
        castOn: ["{who} casts a spell on {target}.", "{who} aims a spell at {target}."]
        event: ["{who} is caught by a twist of fate.", "{who} sees fortune take a hand."]
        lost: ["{target} comes out of it wounded.", "{target} feels the blow."]
        healed: ["{target} regains some strength.", "{target}'s wounds close."]
        harm: "{target} receives {harm}."
        repaired: "{who} mends {actor|his|her} armour."
        rallied: ["{who} finds the words that stir.", "{who} raises a rallying cry."]
        unheard:
          - "{who} calls out to the others, but the din drowns {actor|his|her} voice."
          - "{who} tries a heroic gesture, which nobody notices."
        inspired:
          first:
            - "{who} rallies the others, who steal a march on the enemy."
            - "{who} gives the signal, and all charge before the enemy can."
          riposte:
            - "{who} rallies the others, who stand ready to trade blow for blow."
            - "{who} raises a rallying cry: no blow will go unanswered."
          strength:
            - "{who} rallies the others, who feel their strength grow."
            - "{who} leads by example, and all fight the harder."
        accepted:
          - "{who} challenges {target}, who accepts: the others stand back, and the duel begins."
          - "{who} calls {target} out. The challenge is taken up, and nobody may step in."
        spurned: ["{who} challenges {target}, who only laughs.", "{who} calls {target} out, and earns only scorn."]
        clash:
          one: ["{who} is too quick for {target}.", "{who} is a heartbeat ahead of {target}."]
          both:
            - "{actor} and {target} lunge together."
            - "{actor} and {target} strike at the same instant."
            - "{actor} and {target} throw themselves at each other."
        battleOver:
          - "The battle is over, but {actor} and {target} are not done."
          - "Around {actor} and {target} the fighting dies down: only their duel is left."
        duelWon:
          ["{actor} wins the duel, and {actor|his|her} fame grows.", "{actor} comes out of the duel covered in glory."]
        duelFatal:
          - "{actor} and {target} have killed each other: the duel has no winner."
          - The duel leaves only the dead.
        duelBroken: ["The duel between {actor} and {target} is cut short.", "The duel breaks off, with no winner."]
        duelDrawn:
          - "Out of breath, {actor} and {target} leave it there: neither has won."
          - "Neither {actor} nor {target} yields, and the duel ends in a draw."
        trophies:
          - "{who} takes {items|a trophy|trophies} from {target}: {items}."
          - "{who} strips {target}, and carries off {items|a trophy|trophies}: {items}."
      states:
        conditions: { hurt: Wounded }
      asks:
        heroic: Say whether one of you tries a heroic action, then declare two simple actions or one long one.
        actions: Declare two simple actions or one long one, and their targets.
        special: "The duel goes on: play your exchange."
