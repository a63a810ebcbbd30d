# The party screen, awards and experience.
PDA:
  party:
    title: The party
    game: Game
    count: "{count} {count|hero|heroes}"
    wealth: "{count} {count|hero|heroes}, {coins} in all"
    nobody: No hero yet. The party is the players' characters, NPCs aside.
    hero: Hero
    tickAll: Tick every hero
    health: Health
    state: Condition and effects
    experience: Experience
    experienceHint: Points to spend, out of all those gained
    closed: Private sheet
    columns: Choose traits
    columnsHint: Traits to show for each hero
    columnsNote: Players see them only for the sheets that they may read.
  award:
    title: Award
    yes: Award
    for: For {names}.
    heroes: "{count} heroes"
    experience: Experience, for each
    split: Split
    each: That sum for each
    shared: That sum to be shared
  experience:
    title: Experience
    points: "{points} experience {points|point|points}"
    left: To spend
    gained: Gained
    spent: Spent
    empty: Nothing has been gained or spent yet.
    noReason: Award
    gain:
      button: Note a gain…
      title: "Experience gained: {name}"
      yes: Note
      example: The watchtower retaken
    spend:
      button: Spend…
      title: "Experience spent: {name}"
      yes: Spend
      example: One more rank in fencing
    strike: Strike out
    strikeHint: "The line “{reason}” ({points}) will be struck from the experience log."
  asked: { experience: Experience, coins: Money, points: Points, reason: Reason, price: Price, count: Quantity }
  rows: { received: "receives {reward}" }
  events:
    awarded: "Award: {reason}"
    awardedPlain: It is time for rewards.
    purseShared: "The loot is shared: {coins}."
    received: "{actor} receives {reward}."
    experienceGained: "{actor} gains {points} ({reason})."
    experienceSpent: "{actor} spends {points} ({reason})."
    experienceStruck: "A line is struck from {actor}'s experience: {points} ({reason})."
  refusals:
    lootSpent: This loot has already changed hands. The second share is called off.
    emptyAward: Enter experience, money, or both.
    experienceLogFull: "{name}'s experience log is full ({limit} lines). Strike out old ones, and note their balance."
    gmAwards: Only the GM hands out awards.
    noHeroTicked: Tick at least one hero.
    notEnoughExperience: "{name} has only {points} experience {points|point|points} to spend."
