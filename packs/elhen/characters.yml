# Items are named by their key in items.yml, with whatever differs from it.
demo:
  fr: Rixe au Héron Boiteux | Un dé pipé roule sous la table, et l'équipage d'une gabare se lève comme un seul homme. Personne n'a encore tiré l'épée.
  en: Brawl at the Lame Heron | A loaded die rolls under the table, and a barge's crew rises as one. Nobody has drawn a sword yet.
  allies: { maelis: 1, brannoc: 1, ysoline: 1, tibert: 1 }
  enemies: { skipper: 1, bargeman: 3, cheat: 1 }
players:
  maelis:
    icon: gi-swordwoman
    fr: Maëlis Corvane | Garde du pont à péage. C'était son soir de repos.
    en: Maëlis Corvane | A guard at the toll bridge. This was her night off.
    gender: feminine
    system: { stats: { strength: 2, dexterity: 2, endurance: 1, willpower: 1, charisma: -1 } }
    items: { guard: { level: 2 }, club, leather }
  brannoc:
    icon: gi-strong-man
    fr: Brannoc le Large | Lutteur de foire, doux comme un agneau jusqu'à la deuxième gifle.
    en: Brannoc the Broad | A fairground wrestler, meek as a lamb until the second slap.
    system: { stats: { strength: 2, agility: 1, dexterity: -1, endurance: 2, perception: -1, combativity: 1 } }
    items: { wrestler: { level: 2 }, smith: { kind: hobby }, tankard }
  ysoline:
    icon: gi-bowman
    fr: Ysoline des Saules | Chasseuse des marais, venue vendre ses peaux. Elle a vu le dé la première.
    en: Ysoline of the Willows | A marsh hunter, in town to sell pelts. She saw the die first.
    gender: feminine
    system: { stats: { strength: -1, agility: 1, dexterity: 2, perception: 2 } }
    items:
      {
        hunter: { level: 2, fr: Chasseuse },
        healer: { kind: hobby, fr: Guérisseuse },
        sling,
        staff,
        bandages: { quantity: 3 },
      }
  tibert:
    icon: gi-robin-hood-hat
    fr: Tibert Trois-Doigts | Il jure que ce dé n'est pas le sien. Le sien est dans sa manche.
    en: Three-Finger Tibert | He swears the die is not his. His is up his sleeve.
    system: { stats: { strength: -1, agility: 2, dexterity: 1, charisma: 2, combativity: -1 } }
    items: { thief: { level: 2 }, juggler, stool, dagger }
npcs:
  skipper:
    icon: gi-pirate-captain
    fr: Gaudry le patron | Il commande la gabare, et vient de perdre la paie de l'équipage.
    en: Skipper Gaudry | He commands the barge, and has just lost the crew's pay.
    temperament: revenge
    system: { stats: { strength: 2, dexterity: 1, endurance: 1, willpower: 1, combativity: 1 } }
    items: { boatman: { level: 3 }, club, leather }
  bargeman:
    icon: gi-bandana
    fr: Batelier | Douze jours de halage, trois pichets, aucune patience.
    en: Bargeman | Twelve days on the towpath, three jugs, no patience.
    temperament: nearest
    system: { stats: { strength: 1, dexterity: 1, perception: -1, combativity: 2 } }
    items: { boatman: { level: 2 }, club }
  cheat:
    icon: gi-hooded-figure
    fr: La Fouine | Elle tient les paris, et toujours le bon bout du couteau.
    en: The Weasel | She holds the stakes, and always the right end of the knife.
    temperament: weakest
    flees: half
    gender: feminine
    system: { stats: { strength: -1, agility: 1, dexterity: 2, charisma: 1 } }
    items: { thief: { level: 2, fr: Voleuse }, dagger }
  watchman:
    icon: gi-guards
    fr: Homme du guet | Arrive après la bagarre, et embarque ceux qui restent.
    en: Watchman | Arrives after the fight, and takes in whoever is left.
    temperament: spread
    system: { stats: { strength: 1, endurance: 1 } }
    items: { guard: { level: 2 }, spear, mail }
  poacher:
    icon: gi-cowled
    fr: Braconnier | Tire depuis les fourrés, et détale au premier sang.
    en: Poacher | Shoots from the thicket, and bolts at first blood.
    temperament: spread
    flees: wounded
    system: { stats: { agility: 1, dexterity: 1, perception: 2, combativity: -1 } }
    items: { hunter: { level: 2 }, bow, dagger }
  veteran:
    icon: gi-visored-helm
    fr: Lame à gages | Une ancienne des guerres de frontière. À elle seule, elle vaut une bande.
    en: Sellsword | A veteran of the border wars. She is a match for a whole band.
    temperament: shrewd
    gender: feminine
    system: { stats: { strength: 2, agility: 1, dexterity: 2, endurance: 2, willpower: 2, combativity: 1 } }
    items: { soldier: { level: 3, fr: Mercenaire }, sword, crossbow, breastplate }
