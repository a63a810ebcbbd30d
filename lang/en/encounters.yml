PDA:
  refusals:
    encounterGone: This encounter has been deleted.
    encounterDamaged: This encounter's data cannot be read. It is left as it is, and you can delete it.
    encounterUnnamed: An encounter needs a name.
    encounterEmpty: This encounter has no NPC yet. Add some before you launch it.
    encounterDeserted: "Nobody is left in this encounter. Deleted sheets: {names}."
    encounterLaunching: The encounter is not all in place yet. If its launch was cut short, end this fight and launch it again.
    encounterHas: "{name} is a unique character, and is already in this encounter."
    encounterEffects: A group or a side bears {limit} effects at most.
    encounterNoFoe: Add some foes to see the heroes' odds.
    encounterNoParty: Tick at least one hero to see their odds.
    encounterNeedsImport: Import this character into the world first, then drag it from the Actors tab.
  encounters:
    title: Encounters
    titled: "{name} — {title}"
    pageName: Saved encounter
    page: This entry holds a saved encounter. To change it or launch it, open “Encounters” in the combat tab.
    empty: Prepare your fights here, out of the players' sight, and weigh them against the heroes. Two clicks will launch one.
    new: New encounter
    search: Find a name, an NPC or a scene
    noMatch: No encounter matches.
    nobody: Nobody yet
    damaged: Unreadable data
    unknown: Unknown character
    nameHint: Players will read this name once the fight has started.
    launch: Launch
    launchAnyway: Launch anyway
    launches: Launched {count} {count|time|times}
    duplicate: Duplicate
    delete: Delete the encounter
    deleteQuestion: Delete the encounter “{name}”? Its NPCs, its scene and the fights already launched stay.
    groups: Non-player characters
    noGroups: Add NPCs, or drag them here from the Actors tab.
    rosterHint: A ticked token keeps its scene and its place. Heroes are chosen in the encounter.
    party: Heroes
    wholeParty: The whole party
    noHeroes: This world has no hero yet.
    setting: Circumstances
    effectsHint: Click a recipient. It will get the effect each time the encounter is launched.
    scene: Scene
    noScene: None (no map)
    deleted: "{name} (deleted)"
    unplaced: Tokens will be put in the middle of the scene. To choose their places, put them there yourself, then tick them under “Add”.
    placed: A launch activates the scene, and puts a new token in the place of each one that is hurt or gone.
    keepPlaces: Keep these places
    kept: "{count} {count|place|places} kept."
    noneKept: None of this encounter's tokens is on its scene. The earlier places are kept.
    actorGone: "The sheet “{name}” has been deleted: the encounter will be played without it."
    actorFallen: "{name} is out of the fight on their sheet, and will enter in that state."
    sceneGone: "The scene “{name}” has been deleted: the encounter will be played with no map."
    busy: "{names} {count|is|are} already in another fight. That one stays open, but this one comes to the front."
    pending: Simulating…
    difficulties: { easy: Easy, even: Even, deadly: Deadly, stalemate: Stalemate }
    victory: of fights won by the heroes
    toll: "Heroes down, on average: {fell}. Dead or dying: {died}."
    method: "{runs} fights simulated with no map, to within {margin}. Easy from {easy}, deadly under {deadly}."
    falls: "falls: {chance}"
    suggest: How many?
    noCount: "—: no count from 1 to {most} gives this difficulty, with the rest of the encounter."
