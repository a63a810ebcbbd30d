# Moving a token, and the distances in lists of targets.
PDA:
  ruler:
    units: "m · {label}"
    placed: free placement
    orPlace: "{price} (Alt: free placement)"
    tooFar: too far
    taken: space taken
    notNow: not now
  targets:
    inReach: "{name} · {distance}"
    outOfReach: "{name} · {distance}, out of reach"
  refusals:
    noGmToWalk: "No GM is connected to undo this move: the token stays where it is."
    noWalkToUndo: This move is no longer the last thing played. Only the GM can take it back.
    spaceTaken: "{target} already stands there: stop alongside."
    outOfReach: "{target} is out of reach."
