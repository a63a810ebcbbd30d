# By kind, then by key. `fr` and `en` are written `Name / other name | description`.
weapon:
  knife:
    icon: gi-bowie-knife
    fr: Couteau | Tout le monde en porte un, même à la messe.
    en: Knife | Everyone carries one, even to Mass.
    system: { damage: 0 }
  dagger:
    icon: gi-plain-dagger
    fr: Dague / Poignard | Trouve le défaut d'une maille.
    en: Dagger | Finds the gap in a coat of mail.
    system: { damage: 1 }
  sword:
    icon: gi-broadsword
    fr: Épée | Permet la défense passive, même sans bouclier.
    en: Sword | Allows a passive defence, even without a shield.
    system: { damage: 2, guards: true }
  mace:
    icon: gi-flanged-mace
    fr: Masse d'armes / Masse | Brise ce qu'une lame ne ferait qu'entailler.
    en: Mace | Breaks what a blade would only nick.
    system: { damage: 2 }
  axe:
    icon: gi-battle-axe
    fr: Hache de bataille / Hache | Même un mort y réfléchit à deux fois.
    en: Battle axe / Axe | Gives even the dead pause.
    system: { damage: 4 }
  club:
    icon: gi-wood-club
    fr: Gourdin | Assomme un vivant, agace un vampire.
    en: Club | Stuns the living, annoys a vampire.
    system: { damage: 2, damageType: bashing }
  claws:
    icon: gi-claws
    fr: Griffes | Leurs plaies ne se referment pas d'une gorgée de sang.
    en: Claws | Their wounds do not close for a mouthful of blood.
    system: { ability: brawl, damage: 1, damageType: aggravated, natural: true }
  torch:
    icon: gi-torch
    fr: Torche | Une piètre massue, mais elle brûle.
    en: Torch | A poor club, but it burns.
    system: { damage: 0, damageType: aggravated }
  shortBow:
    icon: gi-pocket-bow
    fr: Arc court / Arc | Se bande à cheval ou sous une voûte.
    en: Short bow / Bow | Can be drawn on horseback or under a vault.
    system: { ability: archery, damage: 2, range: 50 }
  crossbow:
    icon: gi-crossbow
    fr: Arbalète | Un mois d'entraînement suffit.
    en: Crossbow | A month of practice is enough.
    system: { ability: archery, damage: 3, range: 60 }
  longbow:
    icon: gi-bow-arrow
    fr: Arc long | Une vie d'entraînement suffit à peine.
    en: Longbow | A lifetime of practice is barely enough.
    system: { ability: archery, damage: 4, range: 100 }
armor:
  gambeson:
    icon: gi-fur-shirt
    fr: Gambison | Passe pour un vêtement d'hiver.
    en: Gambeson | Passes for winter clothing.
    system: { protection: 1 }
  leather:
    icon: gi-leather-armor
    fr: Cuir bouilli / Cuir / Armure de cuir | Raide aux entournures.
    en: Boiled leather / Leather / Leather armour | Stiff at the joints.
    system: { protection: 2 }
  mail:
    icon: gi-chain-mail
    fr: Cotte de mailles / Mailles / Haubert | Pèse sur le geste, et arrête le tranchant.
    en: Mail shirt / Chain mail / Hauberk | Weighs on every move, and stops an edge.
    system: { protection: 3 }
  harness:
    icon: gi-breastplate
    fr: Harnois de chevalier / Harnois | Il faut un écuyer pour y entrer.
    en: Knight's harness / Harness | It takes a squire to get into it.
    system: { protection: 5 }
shield:
  shield:
    icon: gi-templar-shield
    fr: Écu / Bouclier | Permet la défense passive, et la parade.
    en: Shield | Allows a passive defence, and a parry.
gear:
  lantern:
    icon: gi-old-lantern
    fr: Lanterne sourde | Pour ceux qui ont besoin d'y voir.
    en: Dark lantern | For those who need light to see.
discipline:
  fascination:
    icon: gi-all-seeing-eye
    fr: Fascination | L'art de retenir un regard, puis tout le reste.
    en: Fascination | The art of holding a gaze, and then all the rest.
    system: { rating: 2 }
power:
  gaze:
    icon: gi-eye-target
    fr: Regard qui fige | La proie oublie ce qu'elle allait faire. Se lance avec la discipline Fascination.
    en: Transfixing gaze | The prey forgets what it was about to do. Rolled with the discipline Fascination.
    system:
      range: 10
      cost: { blood: 1 }
      test: { trait: manipulation, with: "item:Fascination" }
      resistance: { trait: willpower, difficulty: "7" }
    effects:
      [{ fr: Fascination, en: Fascination, icon: sleep, stopsActing: true, duration: { unit: rounds, count: 1 } }]
  stoneSkin:
    icon: gi-stone-block
    fr: Peau de gisant | La chair prend le grain de la pierre des tombeaux.
    en: Effigy's skin | Flesh takes on the grain of a tomb's stone.
    system: { targets: self, cost: { blood: 2 } }
    effects: [{ fr: Peau de gisant, en: Effigy's skin, icon: ward, modifiers: [{ help: 2, rolls: [soak] }] }]
  calling:
    icon: gi-bleeding-eye
    fr: Appel du sang | Les veines d'autrui répondent, et se vident.
    en: Call of the blood | Another's veins answer, and empty.
    system:
      range: 5
      cost: { blood: 1, willpower: 1 }
      test: { trait: intelligence, with: occult }
      resistance: { trait: stamina }
      harm: { amount: 1d3+1 }
      healing: { amount: "1", user: true }
  holyWater:
    icon: gi-holy-water
    fr: Eau bénite | Une fiole, et la foi de celui qui la lance.
    en: Holy water | A phial, and the faith of whoever throws it.
    system:
      {
        kind: consumable,
        range: 5,
        test: { trait: dexterity, with: athletics },
        harm: { amount: "1", kind: aggravated },
      }
