# Items are named by their key in items.yml, with whatever differs from it.
demo:
  fr: Matines au prieuré | La relique est dans la crypte, et l'aube dans deux heures. Le prieur, qui ne respire plus depuis un siècle, attend sur les marches avec ses gens.
  en: Matins at the Priory | The relic is in the crypt, and dawn is two hours off. The prior, who has not breathed for a century, waits on the steps with his men.
  allies: { enguerrand: 1, mahaut: 1, sanche: 1, ermeline: 1 }
  enemies: { prior: 1, hunter: 1, crossbowman: 2 }
players:
  enguerrand:
    icon: gi-visored-helm
    fr: Enguerrand de Roquemaure | Chevalier tombé devant une ville dont il a oublié le nom.
    en: Enguerrand of Roquemaure | A knight who fell before a town whose name he has forgotten.
    system:
      generation: 11
      blood: 12
      attributes:
        {
          strength: 3,
          dexterity: 3,
          stamina: 3,
          charisma: 3,
          manipulation: 2,
          appearance: 2,
          perception: 2,
          intelligence: 2,
          wits: 2,
        }
      abilities: { alertness: 2, brawl: 1, dodge: 1, leadership: 3, ride: 3, etiquette: 2, melee: 4 }
      specialties: { melee: Lames }
      disciplines: { fortitude: 1 }
      willpower: { max: 6, value: 6 }
    items: { sword, mail, shield }
  mahaut:
    icon: gi-female-vampire
    fr: Mahaut la Vive | Danseuse de cour. On ne la voit bouger que si elle le veut.
    en: Mahaut the Swift | A court dancer. She is seen to move only when she wishes.
    gender: feminine
    system:
      blood: 11
      attributes:
        {
          strength: 2,
          dexterity: 4,
          stamina: 2,
          charisma: 3,
          manipulation: 3,
          appearance: 4,
          perception: 2,
          intelligence: 2,
          wits: 3,
        }
      abilities: { alertness: 2, athletics: 2, dodge: 3, subterfuge: 2, etiquette: 3, melee: 2, performance: 4 }
      disciplines: { celerity: 2 }
      willpower: { max: 5, value: 5 }
    items: { dagger }
  sanche:
    icon: gi-werewolf
    fr: Sanche des Causses | Berger autrefois. Il a changé de camp.
    en: Sanche of the Uplands | Once a shepherd. He has changed sides.
    system:
      blood: 11
      attributes: { strength: 3, dexterity: 3, stamina: 4, perception: 3, intelligence: 2, wits: 3 }
      abilities: { alertness: 3, brawl: 3, dodge: 2, intimidation: 2, animals: 3, stealth: 2, survival: 3 }
      disciplines: { potence: 1 }
      willpower: { max: 4, value: 4 }
    items: { claws, gambeson }
  ermeline:
    icon: gi-nun-face
    fr: Sœur Ermeline | Copiste. Elle a lu comment on s'y prend, et vise bien.
    en: Sister Ermeline | A copyist. She has read how it is done, and aims well.
    gender: feminine
    system:
      generation: 10
      blood: 13
      attributes:
        {
          strength: 2,
          dexterity: 3,
          stamina: 2,
          charisma: 2,
          manipulation: 2,
          appearance: 2,
          perception: 4,
          intelligence: 4,
          wits: 3,
        }
      abilities: { alertness: 2, dodge: 2, archery: 3, academics: 4, medicine: 2, occult: 3, theology: 3 }
      willpower: { max: 7, value: 7 }
    items: { crossbow, knife }
npcs:
  prior:
    icon: gi-vampire-dracula
    fr: Le prieur Anselme | Il chante encore l'office, d'une voix qui ne reprend jamais son souffle.
    en: Prior Anselme | He still sings the office, in a voice that never pauses for breath.
    temperament: shrewd
    system:
      generation: 9
      blood: 14
      attributes:
        { strength: 3, dexterity: 4, stamina: 4, charisma: 3, manipulation: 4, perception: 3, intelligence: 3, wits: 3 }
      abilities: { alertness: 3, dodge: 3, intimidation: 3, melee: 2, occult: 3, theology: 4 }
      disciplines: { celerity: 1, potence: 1, fortitude: 1 }
      willpower: { max: 7, value: 7 }
    items: { mace, gambeson }
  sergeant:
    icon: gi-guards
    fr: Sergent du prieuré | Une goule, payée en sang le premier dimanche du mois.
    en: Priory sergeant | A ghoul, paid in blood on the first Sunday of the month.
    temperament: revenge
    system:
      nature: ghoul
      blood: 2
      attributes: { strength: 3, dexterity: 3, stamina: 3, perception: 2, wits: 2 }
      abilities: { alertness: 2, brawl: 2, dodge: 2, melee: 3 }
      disciplines: { potence: 1 }
      willpower: { max: 4, value: 4 }
    items: { sword, mail, shield }
  hunter:
    icon: gi-cowled
    fr: Porte-flamme | Elle croit servir un saint homme, et sait ce que le feu fait aux morts.
    en: Torchbearer | She believes she serves a holy man, and knows what fire does to the dead.
    temperament: nearest
    gender: feminine
    system:
      nature: mortal
      blood: 0
      attributes: { strength: 2, dexterity: 3, stamina: 3, perception: 3, wits: 3 }
      abilities: { alertness: 2, dodge: 2, melee: 2, folklore: 2 }
      willpower: { max: 6, value: 6 }
    items: { torch, gambeson }
  crossbowman:
    icon: gi-bowman
    fr: Arbalétrier | Loué à la nuit, sans poser de questions.
    en: Crossbowman | Hired by the night, no questions asked.
    temperament: spread
    flees: routed
    system:
      nature: mortal
      blood: 0
      attributes: { strength: 2, dexterity: 3, stamina: 2, perception: 3, wits: 2 }
      abilities: { alertness: 2, dodge: 1, archery: 3, melee: 1 }
    items: { crossbow, dagger, gambeson }
  cutpurse:
    icon: gi-bandit
    fr: Coupe-jarret | Il a mal choisi son passant.
    en: Footpad | He picked the wrong passer-by.
    temperament: weakest
    flees: wounded
    system:
      nature: mortal
      blood: 0
      attributes: { strength: 3, dexterity: 2, stamina: 2, perception: 2, wits: 2 }
      abilities: { alertness: 1, brawl: 2, dodge: 1, stealth: 2, melee: 2 }
    items: { club, knife }
  fledgling:
    icon: gi-bestial-fangs
    fr: Affamé | Sorti de terre hier, et personne ne lui a rien expliqué.
    en: Starveling | Out of the ground since yesterday, and nobody has explained a thing.
    temperament: nearest
    system:
      generation: 13
      blood: 3
      attributes: { strength: 3, dexterity: 3, stamina: 3, perception: 2, wits: 2 }
      abilities: { alertness: 2, athletics: 2, brawl: 2 }
    items: { claws }
