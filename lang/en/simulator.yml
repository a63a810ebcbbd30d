PDA:
  refusals:
    oneSide: A simulated fight needs at least two sides.
  simulator:
    title: Encounter simulator
    open: Simulate the encounter
    fighters: Fighters
    pick: Add a character…
    empty: Choose some characters from the list. Nothing in the world will change.
    count: Number
    fromNow: "From the fight as it stands ({round})."
    finished: "{done} fights played."
    failed: The simulation failed. The console (F12) has the cause.
    draws: Draw
    risks: Risks
    runs: Number of fights
    seed: Seed
    run: Run again
    cancel: Stop
    stopped: "Stopped after {done} fights: the margins are wider."
    outcome: Outcome
    margins: 95% margins of error
    stalemates: Stalemate
    fell: Falls
    died: Dead or dying
    length: Length, in turns
    typical: "Half of the fights end within {median} {median|turn|turns}, and 19 in 20 within {most}."
    bar: "{rounds} {rounds|turn|turns}: {share}"
    how: How the fighters choose
    noMap: "The simulation has no map: anyone can strike anyone, without moving."
    limits: >-
      NPCs pick their targets and flee by their temperament. Nobody surrenders, and there is no narration.
      A fight in which nobody can do harm any more, or that goes past {limit} turns, is a stalemate. The same seed gives the same result.
  elhen:
    tactics: >-
      Each picks the weapon and target that promise the worst injury, preferring an enemy already stunned or seriously
      wounded, and one whom few allies aim at. They reload when the shot is worth it, and dodge when they are attacked and their own blows do little.
  skirmish:
    tactics: >-
      The most eloquent of each side tries the heroic action. Each stands up, closes in and strikes the enemy they would
      fell soonest. A powerful enemy is challenged only with at least even odds, and by the favourite of the duel.
  vampire:
    tactics: >-
      Blood goes to Celerity, then to healing, Dexterity and Strength. Each splits a large pool, aims at the enemy nearest
      to falling, holds a defence when threatened, and spends Willpower once wounded.
  esteren:
    simulator:
      length: Length, in passes
      typical: "Half of the fights end within {median} {median|pass|passes}, and 19 in 20 within {most}."
      bar: "{rounds} {rounds|pass|passes}: {share}"
    tactics: >-
      Each aims at the enemy nearest to falling, and takes the stance that best weighs wounds dealt against wounds taken.
      They choose speed to finish an enemy before it can strike.
