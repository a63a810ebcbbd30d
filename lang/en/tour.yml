PDA:
  welcome:
    tour: Guided tour
    tourHint: First time here? The guided tour sets that fight up, and shows you where it is played.
  tour:
    title: Running a fight
    description: The turn bar, the board and the map, in five steps. It needs a fight, under way or being prepared.
    needsFight: The guided tour needs a fight. Prepare one in the Combat tab, or start a demo fight.
    steps:
      bar:
        title: The turn bar
        content: The whole fight is played here. Each player has their own bar, which calls them on their turn and offers their moves with the odds. Yours proposes a move for each NPC.
      next:
        title: The large button
        content: It always says what comes next. It starts the fight, plays the NPCs, stands in for an absent player and opens the next round. It can take a fight to its end by itself.
      board:
        title: The board
        content: The sides face to face, their wounds, and an arrow for each attack. Click a fighter to aim at it. The K key opens and closes the board.
      map:
        title: The map
        content: Drag a token to move it. If your game counts distance, the ruler says what the walk will cost. The T key aims at a token, and a right click offers its moves. A map is optional, since the board can take its place.
      chat:
        title: You have the last word
        content: Each blow lands in the chat, where a click unfolds its arithmetic. The gavel corrects it, and the arrow undoes it. The Combat tab holds your other tools, and the GM's guide is in the compendia.
