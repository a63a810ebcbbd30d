# Items are named by their key in items.yml, with whatever differs from it.
demo:
  fr: Le gué des Corneilles | Une bande de pillards tient le seul passage avant la nuit. Leur chef est un ennemi puissant, que l'on peut défier en duel.
  en: Crows' Ford | A band of raiders holds the only crossing before nightfall. Their chief is a powerful enemy, who can be challenged to a duel.
  allies: { isaure: 1, odon: 1, fantine: 1, lubin: 1 }
  enemies: { warlord: 1, raider: 3, archer: 1 }
players:
  isaure:
    icon: gi-knight-banner
    fr: Isaure de Valcreux | Capitaine sans compagnie, à la voix qui porte.
    en: Isaure of Valcreux | A captain without a company, whose voice carries.
    gender: feminine
    system: { stats: { strength: 6, agility: 6, eloquence: 9 }, pv: { value: 24, max: 24 } }
    items: { sword, mail }
  odon:
    icon: gi-viking-head
    fr: Odon Brise-Bûche | Bûcheron. Il ne voit pas bien la différence.
    en: Odon Logsplitter | A woodcutter. He hardly sees the difference.
    system: { stats: { strength: 8, agility: 4, eloquence: 3 }, pv: { value: 28, max: 28 } }
    items: { axe, leather }
  fantine:
    icon: gi-woman-elf-face
    fr: Fantine l'Alouette | Éclaireuse, qui compte ses flèches à voix haute.
    en: Fantine the Lark | A scout, who counts her arrows aloud.
    gender: feminine
    system: { stats: { strength: 4, agility: 7, eloquence: 5 }, pv: { value: 18, max: 18 } }
    items: { bow, dagger, gambeson }
  lubin:
    icon: gi-fencer
    fr: Lubin Beau-Parleur | Bretteur et poète, meilleur dans l'un que dans l'autre.
    en: Silver-Tongued Lubin | Swordsman and poet, better at one than at the other.
    system: { stats: { strength: 5, agility: 7, eloquence: 8 }, pv: { value: 20, max: 20 } }
    items: { rapier, gambeson }
npcs:
  warlord:
    icon: gi-warlord-helmet
    fr: Korvath le Cornu | Il n'a jamais refusé un duel, pourvu qu'on le lui demande bien.
    en: Korvath the Horned | He has never turned down a duel that was asked for properly.
    temperament: revenge
    system: { stats: { strength: 8, agility: 6, eloquence: 6 }, pv: { value: 32, max: 32 }, powerful: true, malus: 1 }
    items: { greatsword, mail, horn }
  raider:
    icon: gi-barbarian
    fr: Pillard | Brave tant que le chef est debout.
    en: Raider | Brave for as long as the chief stands.
    temperament: spread
    system: { stats: { strength: 5, agility: 5, eloquence: 2 }, pv: { value: 16, max: 16 } }
    items: { spear, gambeson }
  archer:
    icon: gi-archer
    fr: Tireuse embusquée | Perchée dans un saule, sur l'autre rive.
    en: Hidden archer | Perched in a willow on the far bank.
    temperament: weakest
    flees: routed
    gender: feminine
    system: { stats: { strength: 4, agility: 6, eloquence: 3 }, pv: { value: 12, max: 12 } }
    items: { bow, dagger }
  goblin:
    icon: gi-goblin-head
    fr: Gobelin | Vif, fragile, et jamais seul.
    en: Goblin | Quick, frail and never alone.
    temperament: weakest
    flees: routed
    system: { stats: { strength: 3, agility: 7, eloquence: 1 }, pv: { value: 8, max: 8 } }
    items: { dagger, javelin }
  ogre:
    icon: gi-ogre
    fr: Ogre | Il faut lui expliquer ce qu'est un défi.
    en: Ogre | He needs to be told what a challenge is.
    temperament: nearest
    system: { stats: { strength: 10, agility: 3, eloquence: 1 }, pv: { value: 45, max: 45 }, powerful: true, malus: 3 }
    items: { club: { damage: 2d6+2 }, leather }
  knight:
    icon: gi-black-knight-helm
    fr: Chevalier félon | Il a gardé les manières, et vendu le reste.
    en: Renegade knight | He kept his manners, and sold the rest.
    temperament: shrewd
    system: { stats: { strength: 7, agility: 6, eloquence: 7 }, pv: { value: 26, max: 26 }, powerful: true }
    items: { sword, plate }
  troll:
    icon: gi-troll
    fr: Troll | Ses plaies se referment à vue d'œil. Il faut frapper vite, et tous ensemble.
    en: Troll | His wounds close as you watch. Strike fast, and all together.
    temperament: revenge
    system: { stats: { strength: 9, agility: 4, eloquence: 1 }, pv: { value: 36, max: 36 }, powerful: true, malus: 2 }
    items: { club: { damage: 2d6 } }
    effects: [{ ready: regeneration, healing: "3", duration: { unit: removed } }]
  orcChief:
    icon: gi-orc-head
    fr: Chef orc | Il crie d'abord, frappe ensuite, et garde la potion pour lui.
    en: Orc chief | He shouts first, strikes next, and keeps the potion for himself.
    temperament: nearest
    system: { stats: { strength: 8, agility: 5, eloquence: 5 }, pv: { value: 28, max: 28 }, powerful: true, malus: 1 }
    items: { axe, mail, warCry, potion }
