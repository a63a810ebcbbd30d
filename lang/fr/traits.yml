PDA:
  fields:
    purse: Bourse
    price: Prix
    traits: Traits de la table
  sheet:
    tabs: { label: Pages de la fiche, main: En jeu, traits: Traits, belongings: Acquis, story: Histoire }
