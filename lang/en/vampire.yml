TYPES:
  Actor: { vampireCharacter: Character (Vampire) }
  Item:
    vampireWeapon: Weapon (Vampire)
    vampireArmor: Armour (Vampire)
    vampireShield: Shield (Vampire)
    vampireAbility: Custom ability (Vampire)
    vampireDiscipline: Discipline (Vampire)
    vampireGear: Gear (Vampire)
PDA:
  vampire:
    name: Vampire
    pitch: Pools of d10s, intentions declared in reverse, blood and Celerity.
    fields:
      nature: Kind
      generation: Generation
      attributes: &attributes
        strength: Strength
        dexterity: Dexterity
        stamina: Stamina
        charisma: Charisma
        manipulation: Manipulation
        appearance: Appearance
        perception: Perception
        intelligence: Intelligence
        wits: Wits
      abilities: &abilities
        alertness: Alertness
        athletics: Athletics
        brawl: Brawl
        dodge: Dodge
        empathy: Empathy
        expression: Expression
        intimidation: Intimidation
        leadership: Leadership
        subterfuge: Subterfuge
        legerdemain: Legerdemain
        animals: Animals
        archery: Archery
        crafts: Crafts
        commerce: Commerce
        ride: Ride
        etiquette: Etiquette
        stealth: Stealth
        melee: Melee
        performance: Performance
        survival: Survival
        law: Law
        academics: Academics
        folklore: Folklore
        investigation: Investigation
        linguistics: Linguistics
        medicine: Medicine
        occult: Occult
        politics: Politics
        seneschal: Seneschal
        theology: Theology
      specialties:
        strength: Speciality (Strength)
        dexterity: Speciality (Dexterity)
        stamina: Speciality (Stamina)
        charisma: Speciality (Charisma)
        manipulation: Speciality (Manipulation)
        appearance: Speciality (Appearance)
        perception: Speciality (Perception)
        intelligence: Speciality (Intelligence)
        wits: Speciality (Wits)
        alertness: Speciality (Alertness)
        athletics: Speciality (Athletics)
        brawl: Speciality (Brawl)
        dodge: Speciality (Dodge)
        empathy: Speciality (Empathy)
        expression: Speciality (Expression)
        intimidation: Speciality (Intimidation)
        leadership: Speciality (Leadership)
        subterfuge: Speciality (Subterfuge)
        legerdemain: Speciality (Legerdemain)
        animals: Speciality (Animals)
        archery: Speciality (Archery)
        crafts: Speciality (Crafts)
        commerce: Speciality (Commerce)
        ride: Speciality (Ride)
        etiquette: Speciality (Etiquette)
        stealth: Speciality (Stealth)
        melee: Speciality (Melee)
        performance: Speciality (Performance)
        survival: Speciality (Survival)
        law: Speciality (Law)
        academics: Speciality (Academics)
        folklore: Speciality (Folklore)
        investigation: Speciality (Investigation)
        linguistics: Speciality (Linguistics)
        medicine: Speciality (Medicine)
        occult: Speciality (Occult)
        politics: Speciality (Politics)
        seneschal: Speciality (Seneschal)
        theology: Speciality (Theology)
      disciplines: { celerity: Celerity, potence: Potence, fortitude: Fortitude }
      willpower: { max: Willpower, value: Willpower points }
      blood: Blood
      boosts: { strength: Strength from blood, dexterity: Dexterity from blood, stamina: Stamina from blood }
      health:
        bashing: Bashing damage
        lethal: Lethal damage
        aggravated: Aggravated damage
        torpor: Torpor
        dead: Dead
        track: Health track
      ability: Ability
      damage: Damage dice
      damageType: Damage type
      guards: Sword (allows a passive defence)
      equipped: In hand or worn
      protection: Soak dice
      rating: Rating
      specialty: Speciality
    options:
      nature: { vampire: Vampire, ghoul: Ghoul, mortal: Mortal }
      ability: { brawl: Brawl, melee: Melee, archery: Archery, athletics: Athletics (thrown) }
      damageType: { bashing: Bashing, lethal: Lethal, aggravated: Aggravated }
    itemTypes:
      armor: Armour
      shield: Shields
      ability: Custom abilities
      discipline: Other disciplines
    sheet:
      attributes: Attributes
      abilities: Abilities
      disciplines: Disciplines
      showSpare: Specialities and higher ratings
      groups:
        { physical: Physical, social: Social, mental: Mental, talents: Talents, skills: Skills, knowledges: Knowledges }
      otherTrack: Another track (beasts)
      trackHint: "The penalty of each level before Incapacitated, e.g. 0, 0, 1, 1, 3. Empty: the usual track."
      unmarked: Unmarked
      blood: "{blood} of {pool}, {perTurn} a turn"
      soak: { bashing: Soak, lethal: against lethal, aggravated: against aggravated }
      weapon: "{dice} {dice|die|dice}, damage {damage} {type}"
      armor: Soak +{protection}
      heavyArmor: Soak +{protection}, Dexterity −{penalty}
      rating: Rating {rating}
    healthLevels:
      1: Bruised
      2: Hurt
      3: Injured
      4: Wounded
      5: Mauled
      6: Crippled
      7: Incapacitated
    fists: Fists
    lostWeapon: a lost weapon
    noAbility: None
    noDefense: None
    traitPair: "{attribute} + {ability}"
    dice: "{dice} {dice|die|dice}"
    pools: "{pools} {last|die|dice}"
    bloodLeft: "blood: {blood}"
    means:
      fists: bare-handed
      brawl: at close quarters ({weapon})
      melee: in melee ({weapon})
      archery: with a shot ({weapon})
      athletics: with a throw ({weapon})
    phases:
      prepare:
        name: Blood and actions
        hint: "Steps 1 to 3: blood, Celerity, number of actions. Initiative is rolled next."
        next: Roll initiative
      declare:
        name: Intentions
        hint: "Step 5: everyone declares, from the lowest initiative to the highest."
        next: Go to defences
      defend:
        name: Defences
        hint: "Step 6: those under attack say how they defend."
        next: Go to resolution
      resolve:
        name: Resolution
        hint: "Step 7: everyone acts or delays, from the highest initiative to the lowest."
        next: Close the pass
      endOfTurn: { name: End of turn, hint: Every action has been played., next: Next turn }
    celerityPass:
      title: "Celerity: pass {pass}"
      hint: "Step 8: one more action for those who paid for it, with no split."
    moves:
      prepare: Blood and actions
      ready: Ready
      declare: Declare
      attackAndDodge: "{attacks} {attacks|attack|attacks} + dodge"
      goPassive: Passive defence
      goActive: Active defence
      active: { dodge: Active dodge, parry: Active parry }
      endure: No defence
      attack: Roll the attack
      retarget: Attack this target
      defend: Defend
      use: { dodge: Dodge, parry: Parry }
      keep: Take the blow
      delay: Delay
      skip: Give up
      done: Done
      roll: Dice roll
      evade: Defence
      useBlood: Spend blood
      closeScene: End the scene
    spend:
      strength: Strength +{points}
      dexterity: Dexterity +{points}
      stamina: Stamina +{points}
      heal: Heal {points}
      celerity: Celerity {points}
      count: "{points} actions"
    uses:
      strength: +{points} Strength
      dexterity: +{points} Dexterity
      stamina: +{points} Stamina
      heal: "{points} {points|level|levels} healed"
      celerity: "{points} Celerity {points|action|actions}"
    kinds: { attack: Attack, dodge: Dodge, parry: Parry, other: Something else }
    form:
      strength: Strength
      dexterity: Dexterity
      stamina: Stamina
      heal: Healing
      celerity: Celerity
      count: Number of actions
      bloodNote: "In blood points. {blood} left, of which {limit} a turn for attributes and healing."
      action: Action {number}
      numbered: "{number}. {action}"
      lostDice: "{lost} dice fewer"
      replaces: Action replaced
      activeNote: If the Willpower roll succeeds, the defence has {dice} {dice|die|dice}.
      specialty: Speciality ({names})
      willpower: Spend a Willpower point ({points} left)
      attribute: Attribute
      ability: Ability
      defense: Target's defence
      passive: The target is on passive defence
      levels: Health levels
      damageType: Damage
    goals:
      pool: "{dice} {dice|die|dice}, difficulty {difficulty}"
      noDice: "no dice: it fails unrolled"
      anyAttack: at least one attack succeeds, before defences
    outcomes:
      stopped: Parried or dodged
      light: 1 or 2 levels
      heavy: 3 or 4 levels
      crippling: 5 levels or more
      incapacitated: Incapacitated
      torpor: Torpor
      dead: Death
      landed: "{count} {count|attack succeeds|attacks succeed}"
    remarks:
      botch: Botch
      noDice: No dice
      willpower: "{verdict}, Willpower +1"
      partial: In part
    warnings:
      noDice: "Action {number} has no dice left: it will fail unrolled."
    intents:
      attack: attacks {target} ({weapon})
      dodge: dodges
      parry: parries
      other: does something else
      once: "{action}"
      repeated: "{action} ×{times}"
      nothing: does nothing
    ranks:
      rolled: Wits + Alertness {rating}, die {face}
      rolledOff: Wits + Alertness {rating}, die {face}, roll-off {rollOffs}
      moved: Placed by the GM
    notes:
      blood: Blood {blood}
      nextTurn: Acts next turn
      celerity: Celerity {celerity}
      held: "{kind} in reserve"
      heldDice: "{kind} in reserve: {dice} {dice|die|dice}"
    levels:
      bashing: "{levels} {levels|level|levels} of bashing damage"
      lethal: "{levels} {levels|level|levels} of lethal damage"
      aggravated: "{levels} {levels|level|levels} of aggravated damage"
    conditions:
      hindered: "{level} (−{penalty})"
      bashing: "{levels} bashing"
      lethal: "{levels} lethal"
      aggravated: "{levels} aggravated"
      torpor: In torpor
      destroyed: Final Death
    statuses:
      wounded: Wounded
      incapacitated: Incapacitated
      torpor: Torpor
      boosted: Boosted by blood
      celerity: Celerity
      passive: Passive defence
      defending: Defence in reserve
      delayed: Action delayed
    terms:
      <<: [*attributes, *abilities]
      willpower: Willpower
      fortitude: Fortitude
      ability: Ability
      boost: Blood
      wounds: Wounds
      split: Split action
      addedDice: Speciality dice
      weapon: Weapon
      successes: Attack successes
      base: Difficulty
      passive: Passive defence
    counts:
      carried: "{count} {count|success|successes} carried"
    rolls:
      rollOff: Roll-off
      trait: Dice roll
      willpower: Willpower
      attack: Attack
      dodge: Dodge
      parry: Parry
      carried: Successes carried
      soak: Soak
    events:
      prepared: "{actor} announces {count} {count|action|actions}."
      bloodSpent: "{actor} spends {cost} blood {cost|point|points}: {uses}."
      sceneEnded: "The scene ends: blood no longer boosts {actor}."
      initiativeCalled: Initiative for turn {round}.
      declared: "{actor} declares an intention."
      wentPassive: "{actor} goes on passive defence."
      endured: "{actor} does not defend."
      active:
        dodge: "{actor} gives up an action to dodge."
        parry: "{actor} gives up an action to parry."
        failed: "{actor} cannot change course: {actor|his|her} action stands."
        failedPassive: "{actor} cannot change course: {actor|his|her} action stands, with a passive defence."
      delayed: "{actor} delays {actor|his|her} action."
      turned: "{actor} turns on {target}."
      gaveUp: "{actor} gives up an attack."
      didOther: "{actor} carries out {actor|his|her} action."
      aims: "{actor} is about to attack {target} {means}."
      threatens: "{actor} will hit {target} {means}, barring a defence."
      attackerGone: The blow aimed at {actor} never comes.
      missed: "{actor} attacks {target} {means}, and misses."
      botched: "{actor} attacks {target} {means}: a botch! The GM says what follows."
      dodged: "{actor} attacks {target} {means}, but {target} dodges."
      parried: "{actor} attacks {target} {means}, but {target} parries."
      potence: Potence adds {potence} to the damage, making {damage}.
      halved: "A vampire takes only half of bashing damage: {after} instead of {before}."
      hit:
        nothing: "{actor} hits {target} {means}, and does no harm."
        unsoaked: "{actor} hits {target} {means}: {harm}, before soak."
        bashing: "{actor} hits {target} {means} for {levels} {levels|level|levels} of bashing damage."
        lethal: "{actor} hits {target} {means} for {levels} {levels|level|levels} of lethal damage."
        aggravated: "{actor} hits {target} {means} for {levels} {levels|level|levels} of aggravated damage."
      worsened: "{worsened} bashing {worsened|level turns|levels turn} lethal."
      unhindered: "{actor}'s health: {level}, with no penalty."
      bruised: "{actor} is only bruised."
      hindered: "{actor}'s health: {level}, {penalty} {penalty|die|dice} fewer."
      became:
        incapacitated: "{actor} collapses, out of the fight."
        torpor: "{actor} sinks into torpor."
        dead: "{actor} dies."
        destroyed: "{actor} meets Final Death."
      checked:
        success: "{actor} scores {successes} {successes|success|successes} ({subject})."
        failure: "{actor} fails the roll ({subject})."
        botch: "{actor} botches ({subject}). The GM says what follows."
    refusals:
      bloodless: A mortal has no blood to spend.
      notEnoughBlood: "This takes {cost} blood {cost|point|points}, with {blood} left."
      bloodPerTurn: "This generation allows {limit} blood {limit|point|points} a turn, not {cost}."
      celerityRating: "This Celerity allows {limit} extra {limit|action|actions} a turn."
      traitMax: Blood cannot raise {trait} above {limit}.
      nothingToHeal: "Blood heals only bashing or lethal damage: {levels} {levels|level|levels} here."
      nothingSpent: Choose what the blood is for.
      noBoost: Blood boosts no attribute.
      healsOnly: "Out of the fight, {actor} can only heal."
      noWillpower: No Willpower point is left.
      willpowerSpent: Only one Willpower point a turn.
      celeritySplit: A Celerity action cannot be split.
      countAnnounced: "The number of actions was set at {count} before initiative."
      splitNotPhysical: Only a physical action can be split.
      notInHand: This weapon is not in hand.
      notDeclared: This is not the declared action.
      alreadyPlayed: This action has already been played.
      targetFallen: "{target} is out of the fight: pick another target, or give up."
      notAttacked: No attack is waiting for an answer.
      guardChosen: The defence is already declared for this pass.
      nothingToGuardWith: A passive defence needs a shield or a sword.
      nothingToParryWith: A parry needs a melee weapon or a shield.
      nothingToReplace: No action is left to replace in this pass, and the next one cannot be borrowed.
      parryMissile: A missile cannot be parried.
      noDefense: No defence in reserve serves against this attack.
      alreadyDelayed: "The action is already delayed: act or give up."
      alreadyActing: The attacks of a split action are played one after the other.
      tooManyMarks: The health track has only {levels} {levels|level|levels}.
    houseRules:
      firstSuccessOnlyHits: The first success only hits
      onesCancelDamage: 1s also cancel on damage
      tensCountDouble: A speciality's 10s count double
      celerityWithinLimit: Celerity counts toward the blood limit
    rules:
      count: Everyone sets their number of actions before initiative.
      initiative: Each turn, initiative is Wits + Alertness + 1d10.
      ties: On a tie the higher Wits + Alertness goes first; failing that, a d10 decides.
      intentions: Fighters declare from the lowest initiative to the highest, knowing what has been declared so far.
      passive: With a shield or a sword, a passive defence adds 1 to the difficulty of incoming attacks.
      active: Turning an action into a dodge or a parry takes one Willpower success at difficulty 6.
      split: An action split into N parts loses N dice on the first, then one more on each of the next.
      reserved: A defence keeps the size it had when declared. It serves against one attack, chosen before the roll, and lapses with the turn.
      delay: A fighter may delay, and step in later in the pass. At the end of the pass, they act or give up.
      fallenTarget: If the target has fallen, the attacker picks another or gives up.
      successesAdd: Each success that the attack keeps adds a damage die.
      heal: A blood point heals a lethal level, or else a bashing one, at the start of the turn and within the limit per turn.
      boost: A blood point adds 1 to a physical attribute for the scene, up to the generation's maximum plus 1.
      celerity: Each Celerity action costs a blood point, outside the limit per turn.
      pool: Each die that reaches the difficulty is a success, and each 1 cancels one. A 1 with no successful die is a botch.
      specialty: With a speciality each 10 adds a die, whose 10s add again and whose 1s cancel nothing.
      willpower: One Willpower point a turn buys a success that nothing cancels.
      wounds: Wounds take dice from attacks, defences and trait rolls, not from initiative or Willpower.
      armor: Armour of 1 to 5 takes 0, 1, 1, 2 or 3 dice from Dexterity rolls.
      attack: An attack rolls Dexterity + Brawl, Melee, Archery or Athletics, by weapon.
      dodge: A dodge rolls Dexterity + Dodge.
      parry: A parry rolls Dexterity + Melee, never against a missile.
      cancel: Each defence success cancels an attack success. With none left, the attack misses.
      damage: Damage rolls Strength and the weapon at 6, or the weapon alone for a shot. Wounds take nothing from it.
      potence: Potence adds to damage based on Strength, before soak.
      soak: Soak rolls armour, Fortitude and Stamina at 6. Stamina is no use against aggravated damage, nor against lethal for a mortal.
      halved: A vampire halves bashing damage, rounding down.
      health: At the last level a fighter falls. Past it, bashing turns lethal; any other surplus kills a mortal and sends a vampire into torpor, or to Final Death if it is aggravated.
      firstSuccessOnlyHits: The attack's first success adds no damage die.
      onesCancelDamage: 1s also cancel successes on damage and soak rolls.
      tensCountDouble: With a speciality a 10 counts two successes and adds no die.
      celerityWithinLimit: Blood spent on Celerity counts toward the limit per turn.
