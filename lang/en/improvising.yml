# A chair, a grip, an item handed over, a vampire's meal.
PDA:
  moves:
    improvise: Improvise
    seize: Seize
    breakFree: Break free
    letGo: Let go
    handOver: Hand over an item
  improvising:
    how: What to do
    ways:
      attack: Strike with whatever is at hand
      seize: Seize someone
      handOver: Hand over an item
    with: With what (chair, tankard…)
    heft: Weight
    hefts: { light: Light, solid: Medium, heavy: Heavy }
    thrown: Throw it
    object: makeshift weapon
    seizes: seizes {target}
    struggles: struggles
  giving:
    item: Item
    intent: hands {target} an item
  events:
    handedOver: "{actor} hands {target} an item ({gift})."
    seize:
      won: "{actor} seizes {target}, and holds {target|him|her}."
      lost: "{actor} tries to seize {target}, who gets away."
    breakFree:
      grip:
        won: "{actor} breaks free of {target}."
        lost: "{actor} struggles, but {target} holds fast."
      bonds:
        won: "{actor} breaks free."
        lost: "{actor} struggles in vain."
    letGo: "{actor} lets go of {target}."
  recap:
    events:
      handedOver: "{who} hands {target} an item ({gift})."
      gave: "{who} makes {target} a gift ({gift})."
      seize:
        won: ["{who} seizes {target} and will not let go.", "{who} leaps at {target} and pins {target|his|her} arms."]
        lost: ["{who} tries to seize {target}, who gets away.", "{who} leaps at {target} and finds no grip."]
      breakFree:
        grip:
          won: ["{who} tears free of {target}.", "{who} makes {target} let go."]
          lost: ["{who} struggles, but {target} holds fast.", "{who} tries in vain to get away from {target}."]
        bonds:
          won: "{who} manages to break free."
          lost: "{who} struggles in vain."
      letGo: "{who} lets go of {target}."
  rules:
    handOver: Handing over an item takes an action, in contact. A weapon arrives in hand; armour has still to be put on.
    seizing: Seizing or breaking free takes an action, and is an opposed test. The hold ends if the holder falls or cannot act, or if either is moved.
  refusals:
    alreadyHeld: "{target} is already held."
    alreadyHolds: "{actor} already holds {target}."
    holdsNobody: "{actor} holds nobody."
    notHeld: Nothing holds {actor}.
  elhen:
    means: { athletics: "with a throw ({weapon})" }
  vampire:
    moves: { feed: Feed }
    improvising: { ways: { feed: Feed } }
    feeding:
      victim: Victim
      points: Blood points
      note: A mortal takes one level of lethal damage for each point.
      intent: bites {target}
      loss: "{count} blood {count|point|points} less"
    events:
      fed: "{actor} drinks {count} blood {count|point|points} from {target}."
      lostBlood: "{actor} loses {count} blood {count|point|points}."
    recap:
      events:
        fed:
          ["{who} sinks {actor|his|her} fangs into {target}'s throat, and drinks.", "{who} drinks at {target}'s neck."]
        lostBlood: "{who} loses blood."
      figures: { fed: "{count} blood {count|point|points}" }
    rules:
      feeding: In a fight, a vampire drinks three points an action at most, from a victim who is held, down, unable to act or willing. A mortal takes one lethal level a point.
    refusals:
      drained: "{target} has no blood left to give."
      feedsTooFast: In a fight, one action drinks {limit} blood points at most.
      notVampire: "{actor} is no vampire."
      sated: "{actor}'s blood pool is full."
      victimResists: "{target} will not allow it: seize {target|him|her} first."
