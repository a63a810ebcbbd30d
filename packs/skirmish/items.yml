# By kind, then by key. `fr` and `en` are written `Name / other name | description`.
weapon:
  dagger:
    icon: gi-plain-dagger
    fr: Dague / Poignard / Couteau | Juste assez de lame pour riposter.
    en: Dagger / Knife | Just enough blade for a riposte.
    system: { damage: 1d6 }
  club:
    icon: gi-wood-club
    fr: Gourdin / Bâton | Un coup lourd, toujours le même.
    en: Club / Staff | A heavy blow, always the same.
    system: { damage: "4" }
  rapier:
    icon: gi-piercing-sword
    fr: Rapière | L'arme de ceux qui parlent en se battant.
    en: Rapier | The weapon of those who talk as they fight.
    system: { damage: 1d6+1 }
  sword:
    icon: gi-broadsword
    fr: Épée / Épée longue | Bonne à tout, du rang au duel.
    en: Sword / Longsword | Good for anything, from the ranks to a duel.
    system: { damage: 1d6+2 }
  spear:
    icon: gi-barbed-spear
    fr: Lance | Une pointe, du frêne, et de l'allonge.
    en: Spear | A point, an ash shaft, and reach.
    system: { damage: 1d6+2 }
  axe:
    icon: gi-battle-axe
    fr: Hache | Aucune armure ne l'aime.
    en: Axe | No armour is fond of it.
    system: { damage: 1d6+3 }
  greatsword:
    icon: gi-two-handed-sword
    fr: Espadon / Épée à deux mains | Réclame deux mains et de la place.
    en: Greatsword | Demands two hands and some room.
    system: { damage: 2d6+1 }
  javelin:
    icon: gi-thrown-spear
    fr: Javelot | Se lance en une action simple.
    en: Javelin | Thrown in one simple action.
    system: { damage: 1d6+1, reach: short, range: 15 }
  bow:
    icon: gi-pocket-bow
    fr: Arc / Arc long | Un tir par tour, hors d'atteinte des ripostes.
    en: Bow / Longbow | One shot a turn, beyond any riposte.
    system: { damage: 2d6, reach: long, range: 60 }
  crossbow:
    icon: gi-crossbow
    fr: Arbalète | Lente, et sans surprise pour qui la tient.
    en: Crossbow | Slow, and holds no surprise for its bearer.
    system: { damage: "8", reach: long, range: 50 }
armor:
  gambeson:
    icon: gi-fur-shirt
    fr: Gambison | Vingt épaisseurs de toile piquée.
    en: Gambeson | Twenty layers of quilted cloth.
    system: { absorption: 1 }
  leather:
    icon: gi-leather-armor
    fr: Armure de cuir / Cuir | Bouillie, moulée, souvent recousue.
    en: Leather armour / Leather | Boiled, moulded and often resewn.
    system: { absorption: 2 }
  mail:
    icon: gi-chain-mail
    fr: Cotte de mailles / Mailles | Tient bon jusqu'à la première fente.
    en: Mail shirt / Chain mail / Mail | Holds until the first crack.
    system: { absorption: 3 }
  plate:
    icon: gi-breastplate
    fr: Harnois / Armure de plates / Plates | Le plus beau des trophées.
    en: Plate armour / Plate | The finest of trophies.
    system: { absorption: 4 }
gear:
  horn:
    icon: gi-hunting-horn
    fr: Cor de guerre | Toute la vallée en connaît le son.
    en: War horn | The whole valley knows its call.
power:
  fireball:
    icon: gi-fireball
    fr: Boule de feu | Elle ne distingue pas les amis des ennemis.
    en: Fireball | It cannot tell friend from foe.
    system:
      targets: several
      range: 20
      radius: 2
      uses: { value: 2, max: 2 }
      resistance: { trait: agility, difficulty: "9", halves: true }
      harm: { amount: 3d6 }
  roots:
    icon: gi-tree-roots
    fr: Racines voraces | La terre attrape des chevilles, et ne les rend pas.
    en: Grasping roots | The earth seizes ankles, and keeps them.
    system: { range: 15, cost: { health: 2 }, test: { trait: eloquence }, resistance: { trait: strength } }
    effects: [{ ready: held, duration: { unit: rounds, count: 2 } }]
  hands:
    icon: gi-healing
    fr: Imposition des mains | Une paume chaude, et la plaie se ferme.
    en: Laying on of hands | A warm palm, and the wound closes.
    system: { contact: true, uses: { value: 3, max: 3 }, healing: { amount: 2d6 } }
  warCry:
    icon: gi-shouting
    fr: Cri de guerre | Les siens ont soudain plus peur de lui que de l'ennemi.
    en: War cry | His own suddenly fear him more than the enemy.
    system: { targets: allies, range: 15, uses: { value: 1, max: 1 } }
    effects: [inspired]
  potion:
    icon: gi-health-potion
    fr: Potion de soin / Potion | Amère, rouge, et vite bue.
    en: Healing potion / Potion | Bitter, red and quickly drunk.
    system: { kind: consumable, targets: self, healing: { amount: 2d6+2 } }
