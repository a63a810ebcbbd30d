# Playing while no GM is online.
PDA:
  away:
    list: Pending moves
    pending: Pending
    answered: has chosen
    returned: Not played
    queue: Leave it pending
    replaced: This move takes the place of the one that you had chosen.
    change: Change
    resend: Send again
    withdraw: Withdraw
    withdrawHint: Your text goes back to the description.
    queued: Your move is pending. It will be played when the GM is back.
    onSheet: "{name}: a move was not played. The sheet keeps the reason and the text."
    now: "The GM is away: your choice will be played on their return."
    later: "You can already choose what follows ({phase})."
    nextRound: "You can already choose what follows ({round}, {phase})."
    replaces: "You have chosen everything. Another button would replace your choice."
    answerOn: "Turn on “{answer}”"
    answerOff: "Turn off “{answer}”"
  refusals:
    changedTooLate: "Your change came too late: the move that it replaced has been played."
    fightEnded: The fight ended before this move was played.
    fightLeft: This fight is closed, or your character is no longer in it.
    noMapToWalk: The GM did not have this map on view to count the move. Drag the token again.
    outBeforeTurn: "{actor} has left the fight or can no longer act."
    queueFull: A character has at most {limit} moves that are pending or not played. Withdraw one.
    turnPassed: "The time for this move has passed ({round}, {phase})."
    turnTaken: "You have already chosen everything for this turn: withdraw your last move before you drag the token."
    withdrawnTooLate: "Too late: the GM had just played the move that you withdrew. The GM can undo it."
