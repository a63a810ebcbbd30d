# The shared moves that take a fighter's action.
PDA:
  moves: { renounce: Give it up }
  intents: { deed: "{said}" }
  refusals:
    otherDeclared: That is not what {actor} declared.
