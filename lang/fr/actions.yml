# The shared moves that take a fighter's action.
PDA:
  moves: { renounce: Renoncer }
  intents: { deed: "{said}" }
  refusals:
    otherDeclared: Ce n'est pas ce {que:actor} a déclaré.
