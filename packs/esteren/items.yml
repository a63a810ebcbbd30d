# By kind, then by key. `fr` and `en` are written `Name / other name | description`.
profession:
  fighter:
    icon: gi-swordman
    fr: Combattant / Combattante / Guerrier / Guerrière | Vit de son bras, au service d'un village ou d'un seigneur.
    en: Fighter / Warrior | Lives by the sword arm, for a village or a lord.
    system: { primary: closeCombat, secondary: shooting }
  hunter:
    icon: gi-archer
    fr: Chasseur / Chasseuse | Nourrit le hameau, et sait quand la forêt se tait.
    en: Hunter | Feeds the hamlet, and knows when the forest falls silent.
    system: { primary: nature, secondary: shooting }
  guide:
    icon: gi-hiking
    fr: Guide | Fait passer les cols aux lettres et aux gens.
    en: Guide | Takes letters and people over the passes.
    system: { primary: travel, secondary: relation }
  healer:
    icon: gi-herbs-bundle
    fr: Médecin | Recoud, réduit, et note ce qui a marché.
    en: Physician | Stitches, sets bones, and notes what worked.
    system: { primary: science, secondary: erudition }
  artisan:
    icon: gi-anvil
    fr: Artisan / Artisane | Répare ce que l'hiver a cassé.
    en: Artisan | Mends what the winter broke.
    system: { primary: craft, secondary: science }
discipline:
  swordplay:
    icon: gi-crossed-swords
    fr: Épées | Remplace le domaine quand on attaque à l'épée.
    en: Swords | Replaces the domain in an attack with a sword.
    system: { weapons: swords }
  archery:
    icon: gi-archery-target
    fr: Arcs | Remplace le domaine quand on tire à l'arc.
    en: Bows | Replaces the domain in a shot with a bow.
    system: { domain: shooting, weapons: bows }
weapon:
  dagger:
    icon: gi-plain-dagger
    fr: Dague / Poignard / Couteau | Sert surtout à couper le pain.
    en: Dagger / Knife | Mostly used to cut bread.
    system: { family: shortBlades, damage: 1 }
  shortSword:
    icon: gi-gladius
    fr: Épée courte | À l'aise dans un sous-bois comme dans un escalier.
    en: Short sword | At home in undergrowth or on a stair.
    system: { damage: 2 }
  sword:
    icon: gi-broadsword
    fr: Épée longue / Épée | Se transmet avec le nom.
    en: Longsword / Sword | Handed down with the family name.
    system: { damage: 3 }
  claymore:
    icon: gi-two-handed-sword
    fr: Claymore / Épée à deux mains | Un seul coup suffit souvent.
    en: Claymore / Greatsword | One blow is often enough.
    system: { damage: 4 }
  axe:
    icon: gi-battle-axe
    fr: Hache | Outil le jour, arme la nuit.
    en: Axe | A tool by day, a weapon by night.
    system: { family: axes, damage: 3 }
  club:
    icon: gi-wood-club
    fr: Gourdin / Massue | Se ramasse au bord du chemin.
    en: Club | Picked up by the roadside.
    system: { family: blunt, damage: 2 }
  staff:
    icon: gi-bo
    fr: Bâton ferré / Bâton | Sonde la neige, écarte les chiens.
    en: Iron-shod staff / Staff | Probes the snow, keeps dogs off.
    system: { family: polearms, damage: 2 }
  spear:
    icon: gi-barbed-spear
    fr: Lance / Épieu | Arrête une charge, si le pied tient.
    en: Spear | Stops a charge, if the footing holds.
    system: { family: polearms, damage: 3 }
  sling:
    icon: gi-sling
    fr: Fronde | L'arme des bergers.
    en: Sling | The shepherds' weapon.
    system: { family: thrown, damage: 1, range: 25 }
  bow:
    icon: gi-pocket-bow
    fr: Arc | Craint la pluie, qui ne manque pas.
    en: Bow | Fears the rain, of which there is plenty.
    system: { family: bows, damage: 2, range: 50 }
  crossbow:
    icon: gi-crossbow
    fr: Arbalète | Une mécanique de la ville.
    en: Crossbow | A piece of town machinery.
    system: { family: crossbows, damage: 2, range: 60 }
armor:
  leather:
    icon: gi-leather-vest
    fr: Cotte de cuir / Cuir / Armure de cuir | Protège du vent, et un peu du reste.
    en: Leather coat / Leather / Leather armour | Keeps out the wind, and a little of the rest.
    system: { protection: 1 }
  studded:
    icon: gi-leather-armor
    fr: Cuir clouté | Le compromis des gens de route.
    en: Studded leather | The traveller's compromise.
    system: { protection: 2 }
  mail:
    icon: gi-chain-mail
    fr: Cotte de mailles / Mailles | À graisser chaque soir.
    en: Mail shirt / Chain mail / Mail | To be oiled every evening.
    system: { protection: 3 }
  plate:
    icon: gi-breastplate
    fr: Armure de plaques / Plaques | On en compte peu par vallée.
    en: Plate armour / Plate | There are few to a valley.
    system: { protection: 4 }
  shield:
    icon: gi-round-shield
    fr: Bouclier | S'ajoute à l'armure.
    en: Shield | Adds to armour.
    system: { protection: 1, shield: true }
gear:
  rope:
    icon: gi-rope-coil
    fr: Corde | Vingt mètres de chanvre.
    en: Rope | Twenty metres of hemp.
power:
  salve:
    icon: gi-covered-jar
    fr: Onguent | Graisse, miel et mousse des tourbières.
    en: Salve | Fat, honey and bog moss.
    system: { kind: consumable, contact: true, healing: { amount: 1d4+1 } }
  mist:
    icon: gi-fog
    fr: Appel de la brume | Elle monte du sol, et ne cache que ceux qui l'ont appelée.
    en: Call of the mist | It rises from the ground, and hides only those who called it.
    system: { targets: allies, range: 10, cost: { health: 1 }, test: { trait: mysteries } }
    effects: [{ ready: cover, duration: { unit: rounds, count: 3 } }]
  oil:
    icon: gi-molotov
    fr: Fiole d'huile ardente | À lancer loin, et sans attendre.
    en: Flask of burning oil | To be thrown far, and at once.
    system:
      kind: consumable
      targets: several
      most: 2
      range: 10
      radius: 1
      test: { trait: shooting }
      harm: { amount: 1d6+1, armor: true }
    effects: [burning]
