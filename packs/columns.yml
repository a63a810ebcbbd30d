# How a roster names its columns in every rule set. Case, accents and punctuation never matter.
# `fr` and `en` give the name that the export writes, then other spellings; `also` gives more.
details:
  name:
    { fr: Nom / Personnage / Perso / Nom du personnage / Combattant, en: Name / Character / Character name / Fighter }
  side:
    fr: Camp / Équipe
    en: Side / Team
    options:
      allies: { also: [Allié, Alliée, Ally, Amis, PJ, PJs, PC, PCs, Joueurs, Players, Héros, Heroes, A, "1"] }
      enemies: { also: [Adversaire, Ennemi, Ennemie, Ennemis, Enemy, Enemies, Foes, PNJ, PNJs, NPC, NPCs, B, "2"] }
      third: { also: [C, "3"] }
      fourth: { also: [D, "4"] }
  count: { fr: Nombre / Nb / Nbre / Effectif / Quantité / Qté, en: Count / Number / Qty / Quantity }
  npc: { fr: PNJ, en: NPC }
  gender:
    fr: Genre / Sexe
    en: Gender / Sex
    options:
      masculine: { fr: Masculin / M / H / Homme, en: Masculine / Male / Man }
      feminine: { fr: Féminin / F / Femme, en: Feminine / Female / Woman }
  img: { fr: Portrait, en: Portrait / Image }
  biography: { fr: Biographie / Bio / Histoire / Description, en: Biography / Background }
  notes: { fr: Notes / Note / Remarques / Commentaire / Commentaires, en: Notes / Comments }
lists:
  weapon: { fr: Arme / Armes, en: Weapon / Weapons }
  armor: { fr: Armure / Armures, en: Armour / Armor }
  gear:
    { fr: Équipement / Matériel / Inventaire / Objets, en: Gear / Equipment / Inventory, figure: quantity, free: true }
"yes": { fr: Oui / O / Vrai / X / 1, en: Yes / Y / True }
"no": { fr: Non / N / Faux / 0, en: No / False }
blanks: [Aucun, Aucune, Néant, Rien, None, N/A]
# Titles inside a stat block that are nobody's name.
headings:
  - Fiche
  - Fiche de personnage
  - Character sheet
  - Identité
  - Caractéristiques
  - Caracs
  - Characteristics
  - Statistiques
  - Stats
  - Traits
  - Attributs
  - Attributes
  - Compétences
  - Skills
  - Combat
  - Santé
  - Health
