# A mission's window, and the words of its recap. Those are described in docs/content.md.
PDA:
  missions:
    title: Missions
    one: Mission
    name: Name of the mission
    recap: Mission recap
    page: Read this mission's recap with the Missions button of the Actors tab. Deleting this entry deletes the mission.
    none: The GM has not opened a mission yet.
    current: "{name} (under way)"
    past: "{name} ({date})"
    whole: Whole mission
    since: Since the last post
    stale: The mission has moved on since you edited this text, which no longer matches it.
    mark: Mark as posted
    unmark: Take back this mark
    posted: "Last post: {date}."
    unposted: Once this text is on the forum, mark it. The next one will start where it stops.
    opening:
      title: New mission
      "yes": Open the mission
      hint: It will tell the fights, roll requests, care and rewards to come. Players can see its name.
      closes: “{name}” will be closed. Its recap stays, and nothing more is added to it.
    renaming: { title: Rename the mission, "yes": Rename }
    closing:
      title: Close the mission
      "yes": Close mission
      message: Close “{name}”?
      hint: Its recap stays, and nothing more is added to it. A fight or a request under way is told as it now stands.
  refusals:
    missionUnnamed: Give the mission a name.
  recap:
    mission:
      fight: The fight
      resumed: "{name} (continued)"
      meanwhile: Meanwhile
      afterwards: Afterwards
      corrected: "Correction: the story starts again from turn {round}, which has changed since the last post."
      undone: "Correction: what was told from turn {round} on has been undone."
      request: "{subject} roll"
      requestResumed: "{subject} roll (continued)"
      awaited:
        title: Rolls awaited
        plain: "{actors}: roll {subject}."
        worded: "{actors}: roll {subject} (“{words}”)."
      nothingYet: Nothing to tell yet.
      nothingNew: Nothing new since the last post.
    untold: { request: { progress: "" } }
    apart: { awarded: "", awardedPlain: "", timePassed: "" }
    figures:
      request: { progress: "total: {total} of {goal}" }
    together:
      request:
        critical: ["{actors} do brilliantly.", "{actors} work wonders."]
        success: ["{actors} succeed.", "{actors} manage it."]
        failure: ["{actors} fail.", "{actors} fall short."]
        fumble: ["{actors} fail miserably.", "{actors} make a mess of it."]
        won: ["{actors} prevail over {opponent}.", "{actors} get the better of {opponent}."]
        lost: ["{actors} give way to {opponent}.", "{actors} are no match for {opponent}."]
        toiled: ["{actors} join forces.", "{actors} set to work."]
        rolled:
          ["{actors} try their luck, and the outcome is not known.", "{actors} have a go, but the result stays secret."]
      received: ["{actors} each receive {reward}.", "{actors} each gain {reward}."]
    events:
      passageLost: (An unreadable passage is left out.)
      request:
        opened:
          [
            "There comes a test of {subject}.",
            "It is time for a test of {subject}.",
            "What follows hangs on a test of {subject}.",
          ]
        resumed: Back to the test of {subject}.
        critical: ["{who} does brilliantly.", "{who} works wonders."]
        success: ["{who} succeeds.", "{who} manages it."]
        failure: ["{who} fails.", "{who} falls short."]
        fumble: ["{who} fails miserably.", "{who} makes a mess of it."]
        won: ["{who} prevails over {opponent}.", "{who} gets the better of {opponent}."]
        lost: ["{who} gives way to {opponent}.", "{who} is no match for {opponent}."]
        toiled: ["{who} takes on the task.", "{who} sets to work."]
        rolled:
          [
            "{who} tries {actor|his|her} luck, and the outcome is not known.",
            "{who} has a go, but the result stays secret.",
          ]
        passed: ["That is enough: the group comes through.", "For the group, it is a success."]
        failed: ["The group does not come through.", "For the group, it is a failure."]
        reached: ["Patience pays, and the goal is reached.", "The task is seen through."]
        missed: ["It is all in vain: the goal is not reached.", "The task is left unfinished."]
      looted: ["{who} takes a share of the loot: {gift}.", "{who} does not leave empty-handed: {gift}."]
      purseShared: ["{coins} of loot is shared out.", "The loot, {coins}, is shared out."]
      awarded: ["It is time for rewards: “{reason}”.", "A reward is granted: “{reason}”."]
      awardedPlain: [It is time for rewards., Rewards follow.]
      received: ["{who} receives {reward}.", "{who} gains {reward}."]
      experienceGained: "{who} gains {points} ({reason})."
      experienceSpent: "{who} spends {points} ({reason})."
      experienceStruck: "{who} has a line struck from {actor|his|her} experience: {points} ({reason})."
      soldFor: ["{who} sells “{item}” for {coins}.", "{who} gets {coins} for “{item}”."]
  esteren:
    recap:
      mission:
        corrected: "Correction: the story starts again from pass {round}, which has changed since the last post."
        undone: "Correction: what was told from pass {round} on has been undone."
