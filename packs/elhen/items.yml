# By kind, then by key. `fr` and `en` are written `Name / other name | description`.
profession:
  guard:
    icon: gi-guards
    fr: Garde | Tient une porte, une rue ou un convoi, l'arme à la main.
    en: Guard | Holds a gate, a street or a convoy, weapon in hand.
    system: { covers: { brawl: hard, melee: medium, dodge: medium } }
  soldier:
    icon: gi-pikeman
    fr: Soldat / Soldate / Guerrier / Guerrière / Mercenaire | A appris le métier des armes dans le rang.
    en: Soldier / Warrior / Mercenary | Learned the trade of arms in the ranks.
    system: { covers: { brawl: medium, melee: easy, ranged: hard, dodge: medium } }
  hunter:
    icon: gi-archer
    fr: Chasseur / Chasseuse / Archer / Archère | Suit une piste, et ne gâche pas ses flèches.
    en: Hunter / Archer | Follows a trail, and wastes no arrows.
    system: { covers: { melee: hard, ranged: easy, dodge: medium } }
  wrestler:
    icon: gi-strong-man
    fr: Lutteur / Lutteuse | Gagne sa vie de foire en foire, à mains nues.
    en: Wrestler | Earns a living from fair to fair, bare-handed.
    system: { covers: { brawl: easy, dodge: medium } }
  thief:
    icon: gi-lock-picking
    fr: Voleur / Voleuse | Préfère ne pas être là quand le coup arrive.
    en: Thief | Would rather not be there when the blow lands.
    system: { covers: { brawl: hard, melee: medium, ranged: hard, dodge: easy } }
  boatman:
    icon: gi-rope-coil
    fr: Batelier / Batelière / Marin | Manie la perche sur l'eau, et les poings à quai.
    en: Boatman / Boatwoman / Sailor | Handles a pole on the water, and fists on the quay.
    system: { covers: { brawl: medium, melee: medium, dodge: hard } }
  smith:
    icon: gi-anvil
    fr: Forgeron / Forgeronne | Sait où frapper le fer, et à l'occasion le reste.
    en: Smith / Blacksmith | Knows where to strike iron, and other things at need.
    system: { covers: { brawl: hard, melee: hard } }
  healer:
    icon: gi-herbs-bundle
    fr: Guérisseur / Guérisseuse / Herboriste | Recoud ce que les autres métiers ont ouvert.
    en: Healer / Herbalist | Stitches what the other trades have opened.
  juggler:
    icon: gi-juggling-clubs
    fr: Jongleur / Jongleuse | Lance juste, et se baisse à temps.
    en: Juggler | Throws true, and ducks in time.
    system: { kind: hobby, covers: { ranged: medium, dodge: easy } }
weapon:
  knuckles:
    icon: gi-brass-knuckles
    fr: Poing ferré | Quatre anneaux de fer qui tiennent dans une poche.
    en: Knuckle-duster | Four iron rings that fit in a pocket.
    system: { form: brawl, power: medium }
  tankard:
    icon: gi-beer-stein
    fr: Chope d'étain / Chope | Plus dangereuse vide que pleine.
    en: Pewter tankard / Tankard | More dangerous empty than full.
    system: { form: brawl, power: medium }
  stool:
    icon: gi-bar-stool
    fr: Tabouret | Trois pieds, dont un pour le tenir.
    en: Stool | Three legs, one of them a handle.
    system: { form: melee, power: low }
  staff:
    icon: gi-bo
    fr: Bâton / Perche | Personne ne le confisque à l'entrée d'une ville.
    en: Staff / Pole | Nobody confiscates it at a town gate.
    system: { form: melee, power: low }
  club:
    icon: gi-wood-club
    fr: Gourdin / Matraque | Du chêne, et aucune finesse.
    en: Club / Cudgel | Oak, and no subtlety.
    system: { form: melee, power: medium }
  dagger:
    icon: gi-plain-dagger
    fr: Dague / Poignard / Couteau | Courte, discrète, vite tirée.
    en: Dagger / Knife | Short, discreet and quickly drawn.
    system: { form: melee, power: medium }
  sword:
    icon: gi-broadsword
    fr: Épée / Épée longue | La tirer, c'est cesser de plaisanter.
    en: Sword / Longsword | Drawing it ends the joking.
    system: { form: melee, power: high }
  axe:
    icon: gi-battle-axe
    fr: Hache | Fend le bois comme le bouclier.
    en: Axe | Splits logs and shields alike.
    system: { form: melee, power: high }
  spear:
    icon: gi-barbed-spear
    fr: Lance / Épieu | Tient le danger à six pieds.
    en: Spear | Keeps danger six feet away.
    system: { form: melee, power: high }
  sling:
    icon: gi-sling
    fr: Fronde | Ses munitions traînent sur tous les chemins.
    en: Sling | Its ammunition lies on every road.
    system: { form: ranged, power: low, range: 25 }
  bow:
    icon: gi-pocket-bow
    fr: Arc / Arc court | Un tour pour encocher, un tour pour tirer.
    en: Bow / Short bow | One turn to nock, one turn to shoot.
    system: { form: ranged, power: medium, reload: 1, range: 50 }
  crossbow:
    icon: gi-crossbow
    fr: Arbalète | Un seul carreau peut tout finir, et le suivant se fait attendre.
    en: Crossbow | One bolt can end it all, and the next is slow to come.
    system: { form: ranged, power: high, reload: 2, range: 60 }
armor:
  leather:
    icon: gi-leather-vest
    fr: Veste de cuir / Cuir / Armure de cuir | Amortit les coups sans attirer les regards.
    en: Leather jerkin / Leather / Leather armour | Softens blows without drawing looks.
    system: { protection: 1 }
  mail:
    icon: gi-chain-mail
    fr: Cotte de mailles / Mailles | Lourde aux épaules, rassurante partout ailleurs.
    en: Mail shirt / Chain mail / Mail | Heavy on the shoulders, comforting everywhere else.
    system: { protection: 2 }
  breastplate:
    icon: gi-breastplate
    fr: Cuirasse | Le prix d'une petite ferme, en acier poli.
    en: Breastplate | The price of a small farm, in polished steel.
    system: { protection: 3 }
  shield:
    icon: gi-round-shield
    fr: Bouclier | S'ajoute à l'armure tant qu'il est porté.
    en: Shield | Adds to armour while it is carried.
    system: { protection: 1 }
gear:
  bandages:
    icon: gi-bandage-roll
    fr: Bandages | Du lin propre, pour après.
    en: Bandages | Clean linen, for afterwards.
power:
  poultice:
    icon: gi-herbs-bundle
    fr: Cataplasme | Des simples pilées, à poser sur la plaie. L'odeur passe avant la douleur.
    en: Poultice | Crushed herbs, to lay on a wound. The smell goes before the pain does.
    system: { kind: consumable, contact: true, healing: { amount: "1" } }
  powder:
    icon: gi-powder
    fr: Poudre aveuglante | Du poivre et de la chaux, dans un cornet de papier.
    en: Blinding powder | Pepper and quicklime, in a twist of paper.
    system: { kind: consumable, targets: several, most: 2, range: 3, resistance: { trait: agility, difficulty: "3" } }
    effects:
      - fr: Yeux brûlants
        en: Stinging eyes
        icon: blind
        modifiers: [{ help: -2, rolls: [attack, defense] }]
        duration: { unit: rounds, count: 2 }
  lullaby:
    icon: gi-night-sleep
    fr: Berceuse | Trois notes, que personne n'entend jusqu'au bout.
    en: Lullaby | Three notes, which nobody hears to the end.
    system: { range: 10, uses: { value: 2, max: 2 }, test: { trait: charisma }, resistance: { trait: willpower } }
    effects: [{ fr: Somnolence, en: Drowsiness, icon: sleep, stopsActing: true, duration: { unit: rounds, count: 2 } }]
