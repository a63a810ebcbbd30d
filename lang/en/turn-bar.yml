PDA:
  dialog:
    notPlayed: This move was not played. Your choices and your words are kept.
  odds:
    of: "{subject} {chance}"
    toHit: to hit
    anyHit: at least one
    willpower: Willpower
  turnBar:
    name: Turn bar
    yourTurn: Your turn
    several: "{count} fighters"
    meanwhile: "Without waiting, you may still play:"
    held: A blow to confirm
    unconfirmed: For the GM to confirm
    wordsHint: In your own words…
    fighters: Your fighters
    against: "Against you:"
    more: and {more} more
    restInChat: The rest is in the chat.
    rolling: The dice are rolling…
    board: Open the board
    move: Move the bar
    moveHint: Drag it, or use the arrow keys. A double click or the Home key puts it back.
    fold: Fold the bar
    unfold: Unfold the bar
    hide: Hide the bar
    hiddenHint: The turn bar is hidden. The hourglass among the token tools brings it back, and so do the settings.
    noFight: The turn bar appears when you have a part in a fight.
    keys:
      play: Go to the turn bar's moves
      write: Describe your move
      target: Aim at the next target
      fighter: Take your next fighter
      next: Move the fight on
      fold: Fold or unfold the turn bar
      hide: Show or hide the turn bar
  settings:
    turnBar:
      name: Turn bar
      hint: During a fight, it says who is awaited and offers your moves, over the map.
      open: Unfolded
      folded: Folded
      hidden: Hidden
    turnSound:
      name: Sound when it is your turn
      hint: One short sound when the fight waits for you. The GM hears it only from another window.
