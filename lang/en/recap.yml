# The recap's own words, described in docs/content.md. Each rule set adds to them in recap-<rule set>.yml.
PDA:
  recap:
    name: "{actor}"
    pronoun: "{actor|he|she}"
    latter: [the latter, "{actor}"]
    colon: ": "
    figureSeparator: "; "
    means:
      fists: ["with {actor|his|her} bare hands", with a punch]
      weapon: &with "with {actor|his|her} {weapon}"
      brawl: [*with, "with a blow of {actor|his|her} {weapon}"]
      melee: [*with, "with a quick blow of {actor|his|her} {weapon}", *with]
      ranged: &shot "with a shot from {actor|his|her} {weapon}"
      archery: *shot
      athletics: &throw "with a throw of {actor|his|her} {weapon}"
      bites: with a bite
      bows: { weapon: *shot, athletics: *shot }
      arms: { ranged: *throw }
    names:
      masculine: The {noun}
      feminine: The {noun}
      ranks:
        1: The first
        2: The second
        3: The third
        4: The fourth
        5: The fifth
        6: The sixth
        7: The seventh
        8: The eighth
        9: The ninth
        10: The tenth
    nouns:
      # An NPC named with one of these words takes an article, in the gender of its sheet unless the word has its own.
      people: >-
        archer assassin bandit barbarian bargeman bear beast boar brigand brute captain chief creature crossbowman
        cultist demon dog dragon drunk dwarf elf footpad ghost ghoul giant goblin golem guard henchman horse hound hunter
        knight lieutenant lookout mage man mastiff mercenary monk monster ogre orc outlaw peasant pirate poacher priest
        raider rat rider sailor scout sellsword sentry sergeant servant skeleton snake soldier sorcerer spearman spider
        spy starveling thief thug torchbearer troll vampire villager warrior watchman werewolf wolf zombie
      feminine: hag harpy huntress ogress priestess she-wolf sorceress witch woman
      # A first word that is no given name. Names are not translated, so both languages' are here.
      titles: >-
        abbé abbesse baron baronne beau belle capitaine comte comtesse dame damoiselle demoiselle docteur dom duc
        duchesse frère grand grande gros jeune les madame maître maîtresse marquis marquise mère messire monsieur oncle
        père petit petite prince princesse prieur reine roi saint sainte seigneur sieur sire sœur tante une vicomte
        vieille vieux abbot aunt big black brother captain count countess doctor duchess duke father king lady little
        lord mad master miss mistress mother old princess prior queen red sir sister the uncle young del don mac van von
      # After one of these words, a pronoun could be taken for it: the fighter is named again.
      things: armour blood blow guard opening scratch skin wound
      # An item named with one of these words loses its capital in a sentence.
      bites: bite fang jaw teeth
      bows: arquebus blowpipe bow crossbow longbow musket pistol shortbow sling
      arms: >-
        armor armour axe blade breastplate claw club cudgel dagger fist flail greatsword halberd hammer
        hatchet helmet javelin knife lance longsword mace mail pike pitchfork rapier sabre scimitar scythe shield
        sickle spear staff stake sword trident whip bottle claymore cleaver falchion knuckle pole stool tankard torch
        bench candlestick chair jug pan
    links:
      again: ["Pressing on, {sentence}", "Without a pause, {sentence}", "In the same breath, {sentence}"]
      then: ["Then {sentence}", "Straight away, {sentence}"]
      reply: ["In return, {sentence}", "By way of answer, {sentence}", "Undaunted, {sentence}"]
      also: ["In turn, {sentence}", "{sentence}", "Joining in, {sentence}", "{sentence}"]
      elsewhere:
        [
          "For {actor|his|her} part, {sentence}",
          "{sentence}",
          "Meanwhile, {sentence}",
          "{sentence}",
          "Nearby, {sentence}",
        ]
    rolls:
      plain: "{roll}: {total}"
      atMost: "{roll}: {total}, needing {goal} or less"
      atLeast: "{roll}: {total}, needing {goal}"
      above: "{roll}: {total} against {goal}"
      each: "{roll}: {total} {total|success|successes}"
    rollOf: "{actor}, {figure}"
    figures:
      initiative: "{total} for {actor}"
      narratedMishap: "{harm}"
      narratedHarm: "{harm}"
      rollOff: ""
      walked: "{actor}: {metres} m"
      harm: "{harm}"
    rulings: "GM's ruling: {kinds}"
    alone: { initiative: "Initiative: {figures}." }
    untold: { ruling: "", narrated: "" }
    unlinked: { narratedHarm: "", narratedMishap: "", secret: "", fled: "", surrendered: "" }
    after:
      words:
        narratedHarm: &suffers "{target} suffers {harm}."
        narratedMishap: *suffers
    ownFigures: { walked: "{metres} m" }
    together:
      walked: ["{actors} move.", "{actors} shift position.", "{actors} manoeuvre."]
      arrived: ["{actors} join the fray.", "{actors} burst onto the scene."]
      secret: ["{actors} make their move.", "{actors} act, and no more is known."]
    apart: { arrived: "", victory: "", ended: "" }
    sides: { allies: the allies, enemies: the enemies, third: the third side, fourth: the fourth side }
    events:
      secret:
        - "{who} tries something, and keeps the outcome to {actor|himself|herself}."
        - "{who} makes a move, and the outcome is not known."
      cutShort:
        threatens: "{who} attacks {target} {means}, but has no time to follow through."
      arrived: ["{who} joins the fray.", "{who} bursts onto the scene."]
      narratedMishap: ["{who} comes off badly, and suffers {harm}.", "{who} pays for it, and suffers {harm}."]
      narratedHarm:
        - "{who} goes for {target}, who suffers {harm}."
        - "{who} inflicts {harm} on {target}."
      spared:
        - "{who} attacks {target}, who is narrowly spared."
        - "{actor}'s blow should have landed, but {target} is spared."
      sparedSelf: "{who} is spared."
      harmSet: ["{who} hits {target}, who suffers {harm}.", "{who} strikes {target}, who takes {harm}."]
      harmSetSelf: "{who} suffers {harm}."
      present: ["{who} returns to the fray.", "{who} takes up the fight again."]
      harm: "{target} suffers {harm}."
      walked: ["{who} moves.", "{who} shifts position.", "{who} takes up a new position."]
      noWay: ["{who} looks in vain for a way through.", "{who} finds no way to the enemy."]
      treated: ["{who} receives care.", "{who} has {actor|his|her} wounds tended."]
      fled: ["{who} flees.", "{who} turns tail and is gone."]
      surrendered: ["{who} surrenders.", "{who} lays down {actor|his|her} arms and begs for mercy."]
      victory:
        - "Quiet returns: victory goes to {side}."
        - "It is over, and the field belongs to {side}."
      ended: [The fight ends with no winner., "There it rests: nobody has won."]
    state: Where things stand
    finalState: After the fight
    unhurt: unhurt
    next: "{round}: what comes next"
    yourMove: "{actors}, over to you! {request}"
    gmMove: The GM has the next word.
    # The window, and the journal entry.
    title: Fight recap
    open: Write the recap
    scope: Period
    whole: Whole fight
    language: Language
    version: Version
    versions: { players: For the players, gm: For the GM }
    withFigures: With figures
    editable: "Edit the text, then copy it:"
    stale: The fight has changed since you edited this text, which no longer matches it.
    rewrite: Rewrite without my edits
    plainText: Plain text
    copied: The recap is on the clipboard.
    entry: Fight recap ({date})
