PDA:
  fields:
    temperament: Temperament
    flees: Flight
  options:
    temperament:
      spread: Spreads out
      weakest: Finishes the weakest
      revenge: Strikes back
      nearest: Takes the nearest
      shrewd: Seeks the best blow
    flees:
      never: Never flees
      wounded: Flees at first blood
      half: Flees at half health
      routed: Flees once its side is halved
  proposed:
    flee: flees
  temperament:
    title: In automatic play
    targets:
      spread: Goes for the enemy whom the fewest allies are on. Alone, changes target at each blow.
      weakest: Goes for the enemy with the least health left.
      revenge: Turns on whoever attacks it, and otherwise keeps its target.
      nearest: With no map, keeps its opponent, and reaches archers last.
      shrewd: Weighs every target, and often falls on the same one as its allies.
    stays: Fights to the end, in the simulator too.
    leaves: It then leaves the fight instead of acting, in the simulator too.
