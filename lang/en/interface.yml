TYPES:
  ChatMessage: { card: Roll card }
PDA:
  "yes": "yes"
  "no": "no"
  confirm: Confirm
  cancel: Cancel
  save: Save
  unsaved: { message: Close this window and lose your changes?, "yes": Discard them }
  fields:
    name: Name
    portrait: Portrait
    npc: NPC
    gender: Gender
    biography: Biography
    notes: GM's notes
    description: Description
  options:
    gender: { masculine: Masculine, feminine: Feminine }
  form:
    noTarget: None
  visibilities: { public: Everyone, gm: The GM and me, blind: The GM only (blind), self: Only me }
  sheet:
    label: Passe d'Armes sheet
    unharmed: Unharmed
    yourMove: Your move!
    add: Add
    edit: Edit
    delete: Delete
    deleteHint: Delete “{name}” from the sheet?
    newItem: Unnamed
    empty: Drop an item here, or add one.
  dialog:
    title: "{actor}: {move}"
    adjust: Adjust
    roll: Roll
    words: Description
    wordsHint: What your character does, in your words
    narration: Narration
    narrationHint: What comes of it, in your own words
    visibility: Seen by
    faces: Real dice (e.g. 3 7)
    outcomes: Possible outcomes
    veiled: Your chance depends on the target, whose numbers the GM keeps secret.
    forceTitle: The rules refuse
    forceHint: You can overrule them. The card will say that the GM ruled.
    force: Overrule
  card:
    speaker: Passe d'Armes
    success: Success
    failure: Failure
    successes: "{total} {total|success|successes}"
    ofTarget: "{label} (target)"
    why: Why?
    apply: Apply
    applied: "Applied ({name})."
    suspended: On hold, with another blow of the same action.
    held: This blow waits for the GM's confirmation.
    confirm: Confirm the blow
    spare: Spare
    undo: Undo
    undoResult: Undo this result
  amend:
    title: Correct this result
    hint: Put spaces between the faces of a roll. What you leave alone follows the dice, and no die is rolled again.
    verdict: Outcome
    outcome: As the dice say
    outcomes: { "true": Success, "false": Failure }
    harm: What {target} suffers
    spare: No harm
  revision:
    rewind: Go back to the start of a turn
    edit: What will change
    round: Back to
    preview: See what changes
    destination: "The fight will stand at: {round}, {phase}."
    over: The fight will be over.
    order: "New order: {names}."
    noChange: No sheet changes.
    handEdits: What was added or taken off by hand since still counts.
    departed: These sheets have left the fight, and do not change. Correct them by hand.
    results: Results that change
    newDice: New dice
    newDiceHint: These dice were missing. They have just been rolled, and will be kept.
    conflicts: These values were edited by hand in the meantime. Confirming replaces them.
    interrupted: An action was left half done
  tools:
    notLoaded: “{tool}” could not be loaded. Check the connection, then reload the page.
  tracker:
    none: No fight
    create: Set up a fight
    fight: Fight {rank}
    fighters: Fighters
    add: Add fighters
    undo: Undo the last action
    redo: Redo what was undone or corrected
    skip: Skip to the next phase
    end: End the fight
    close: Close the fight
    playNpcs: Let the NPCs play
    complete: Play for them
    completeAbsent: Play for absent players
    completeAll: Whole phase by default
    repeat: As last turn
    autoNpcs: Automatic NPCs
    together: For all NPCs of this side
    awaiting: Waiting for {names}.
    awaitingStart: The GM is setting up the fight.
    awaitingGm: Waiting for the GM.
    more: "{more} more"
    noGm: "No GM is online: your moves will wait for one."
    stalemate: "Stalemate: nobody can hurt anybody."
    nobodyStands: Nobody is left standing.
    oneSide: "One side is left: {side}."
    toPlay: to play
    hidden: hidden
    secretIntent: Has chosen
    stray: has no sheet of its own in this rule set, and does not fight.
    menu: More actions
    details: Details
    board: Open the board
    group:
      awaited: "{count} to play"
      out: "{count} out"
    fallen: "{name} (out of the fight)"
    noTarget: Nobody to aim at.
    noEnemy: No enemy in sight
    playDefault: Play by default
    fled: Flee
    surrendered: Surrender
    present: Return to the fight
    hide: Hide
    reveal: Reveal
    remove: Remove
  roster:
    add: Add
    hint: An NPC joins as copies, each with its own wounds. Its own sheet does not change.
    usualSide: By the sheet (PC or NPC)
    hidden: Hidden from players
    count: Number of {name}
    folder: Fight copies
    copy: "{name} (copy)"
  journal:
    name: Referee's journal ({date})
    page: This page keeps each action of the turn, with its dice and its effects. Without it they can no longer be undone.
  settings:
    ruleSet:
      name: Rule set
      hint: Creation dialogs offer only its characters and items.
      unset: Not chosen yet
      all: All
    confirmHarm:
      name: Harm that the GM confirms
      hint: The blow is rolled and shown, and lands only once confirmed.
      never: Never
      grave: For coma and death
      always: Always
    openOdds:
      name: Show players all odds
      hint: Even those that give away an NPC's numbers.
    houseRules:
      name: House rules
      label: Choose house rules
      hint: A fight keeps the house rules that it started with.
  refusals:
    alreadyApplied: This has already been applied.
    alreadyFighting: "{name} is already in this fight. To have several, make it an NPC."
    cannotReferee: The GM online may not change the world's settings, which refereeing needs.
    changedSincePreview: A sheet has changed since the preview. Nothing was corrected; start again to see the new result.
    notOfThisFight: This message is not a card of this fight.
    failed: The referee met an error. The details are in the GM's console.
    foreignItem: “{name}” belongs to another rule set than this sheet ({ruleSet}).
    gmLeft: The GM has left. Your action is recorded, and will be finished when they return.
    gmOnly: Only the GM can do that.
    held: A blow waits for the GM's confirmation first.
    initiativeIsAutomatic: The order of play follows the fight's phases. To change it, use a fighter's menu.
    mixedRuleSets: "{name} follows another rule set than this fight ({ruleSet})."
    newerFormat: This world comes from a newer release of Passe d'Armes. Nothing in it will be changed; update the system.
    noActor: A fighter needs a Passe d'Armes sheet.
    noActors: There is nobody to add. Create or import characters first.
    noAnswer: The GM does not answer. Your action is dropped, and nothing is spent.
    noDuels: This fight's rules have no duels.
    noHeroicActions: This fight's rules have no heroic actions.
    noFight: This fight no longer exists.
    noGm: No GM is online. Nothing was spent.
    notOwner: This character is not yours.
    nothingToUndo: There is nothing to undo.
    roundIsGuarded: The turn changes only through the fight's own buttons.
    changedSince: The values that have changed again since the question are left as they are. Correct them on the sheet if need be.
    crossedEdit: A blow and an edit changed the same value of {name} at the same moment. Check the sheet.
    pending: "Your action is pending: the GM has not finished applying it. There is no need to try again."
    playedAfterAll: The GM is back, and your action was played after all. The GM can undo it.
    stale: The fight has moved on in the meantime. Nothing changed; try again if need be.
    targetDeleted: The target of this blow no longer exists.
    tooLarge: An action is at most {limit} KB.
    unreadableFaces: "“{typed}” is not a list of faces. Type for instance: 3 7."
