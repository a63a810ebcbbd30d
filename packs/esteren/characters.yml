# Items are named by their key in items.yml, with whatever differs from it.
demo:
  fr: Brume sur le col | Un tronc barre le sentier, coupé de frais. Des silhouettes sortent du brouillard, et l'une d'elles marche à quatre pattes.
  en: Mist on the Pass | A freshly felled trunk bars the path. Shapes come out of the fog, and one of them walks on four legs.
  allies: { gwenola: 1, tadhg: 1, nolwenn: 1, ronan: 1 }
  enemies: { chief: 1, brigand: 3, hound: 1 }
players:
  gwenola:
    icon: gi-viking-shield
    fr: Gwenola Kerbrat | Elle escorte les convois de sel depuis dix hivers.
    en: Gwenola Kerbrat | She has escorted the salt convoys for ten winters.
    gender: feminine
    system:
      ways: { combativity: 4, creativity: 2, empathy: 3, reason: 3, ideal: 3 }
      domains: { closeCombat: 5, shooting: 3, feats: 3, perception: 2, travel: 2 }
    items: { fighter: { fr: Combattante }, swordplay, sword, studded, shield }
  tadhg:
    icon: gi-hood
    fr: Tadhg le Taiseux | Chasseur. Il avait dit de ne pas passer par là.
    en: Tadhg the Quiet | A hunter. He did say not to come this way.
    system:
      ways: { combativity: 3, creativity: 3, empathy: 5, reason: 2, ideal: 2 }
      domains: { closeCombat: 2, shooting: 5, stealth: 3, nature: 5, perception: 3 }
    items: { hunter, bow, dagger, leather }
  nolwenn:
    icon: gi-spear-feather
    fr: Nolwenn des Cairns | Guide, qui a toujours une idée de plus que l'adversaire.
    en: Nolwenn of the Cairns | A guide, always one idea ahead of her opponent.
    gender: feminine
    system:
      ways: { combativity: 3, creativity: 5, empathy: 3, reason: 3, ideal: 1 }
      domains: { closeCombat: 4, feats: 3, nature: 3, relation: 3, travel: 5 }
    items: { guide, spear, leather, rope }
  ronan:
    icon: gi-monk-face
    fr: Ronan Maelduin | Médecin de la ville, attendu de l'autre côté du col.
    en: Ronan Maelduin | A town physician, expected on the far side of the pass.
    system:
      ways: { combativity: 2, creativity: 2, empathy: 3, reason: 5, ideal: 4 }
      domains: { closeCombat: 2, relation: 2, erudition: 4, perception: 3, science: 5 }
    items: { healer, staff }
npcs:
  chief:
    icon: gi-barbarian
    fr: Morvan Dent-Noire | Ancien soldat, qui lève son propre péage.
    en: Morvan Blacktooth | A former soldier, who levies his own toll.
    temperament: revenge
    system:
      ways: { combativity: 5, creativity: 2, empathy: 2, reason: 3, ideal: 1 }
      domains: { closeCombat: 5, shooting: 2, feats: 3 }
    items: { fighter, axe, mail }
  brigand:
    icon: gi-bandit
    fr: Brigand | La récolte a gelé deux années de suite.
    en: Brigand | The harvest froze two years running.
    temperament: spread
    system:
      ways: { combativity: 4, creativity: 2, empathy: 2, reason: 2, ideal: 2 }
      domains: { closeCombat: 4, stealth: 2, nature: 2 }
    items: { club, leather }
  hound:
    icon: gi-hound
    fr: Molosse | Dressé à la faim.
    en: Mastiff | Trained by hunger.
    temperament: weakest
    system:
      creature: { direct: true, speed: 9, attack: 7, defense: 10, potential: 1, damage: 2 }
      health: { boxes: { good: 3, okay: 3, bad: 2, critical: 2 } }
    items: {}
  lookout:
    icon: gi-cowled
    fr: Guetteuse | Elle siffle une fois pour un marchand, deux pour une escorte.
    en: Lookout | She whistles once for a merchant, twice for an escort.
    temperament: spread
    flees: wounded
    gender: feminine
    system:
      ways: { combativity: 3, creativity: 3, empathy: 4, reason: 2, ideal: 2 }
      domains: { closeCombat: 1, shooting: 4, stealth: 4, perception: 4 }
    items: { bow, dagger }
  bear:
    icon: gi-bear-head
    fr: Ours des cimes | Réveillé trop tôt dans la saison.
    en: Mountain bear | Woken too early in the season.
    temperament: revenge
    flees: half
    system:
      creature: { direct: true, speed: 6, attack: 11, defense: 10, potential: 1, damage: 4, armor: 2 }
      health: { boxes: { good: 10, okay: 8, bad: 6, critical: 5 } }
    items: {}
  lurker:
    icon: gi-tree-face
    fr: La Chose des tourbières | On l'a prise pour une souche, jusqu'à ce qu'elle se lève.
    en: The Thing in the Peat | It was taken for a stump, until it stood up.
    temperament: nearest
    gender: feminine
    system:
      creature: { direct: true, speed: 5, attack: 12, defense: 12, potential: 2, damage: 3, armor: 3 }
      health: { boxes: { good: 12, okay: 8, bad: 6, critical: 4 } }
    items: {}
