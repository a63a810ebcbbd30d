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
      masculine: { fr: Masculin / M / H / Homme / Garçon, en: Masculine / Male / Man / Boy }
      feminine: { fr: Féminin / F / Femme / Fille / Femelle, en: Feminine / Female / Woman / Girl }
  img: { fr: Portrait, en: Portrait / Image }
  biography: { fr: Biographie / Bio / Histoire / Description, en: Biography / Background }
  notes: { fr: Notes / Note / Remarques / Commentaire / Commentaires, en: Notes / Comments }
  effects: { fr: Effets JSON, en: Effects JSON }
  experience:
    fr: Expérience JSON
    en: Experience JSON
    headings: [Expérience, XP, PX, Exp, Points d'expérience, Experience points]
lists:
  weapon:
    fr: Arme / Armes
    en: Weapon / Weapons
    carried: true
    headings: [Armement, Attaque, Attaques, Attack, Attacks, Arme principale, Arme secondaire, Main weapon, Sidearm]
  armor: { fr: Armure / Armures, en: Armour / Armor, carried: true, headings: [Protection, Protections] }
  gear:
    fr: Équipement / Matériel / Inventaire / Objets
    en: Gear / Equipment / Inventory
    figure: quantity
    free: true
    carried: true
    headings:
      [
        Équipements,
        Possessions,
        Biens,
        Affaires,
        Sac,
        Barda,
        Butin,
        Trésor,
        Loot,
        Treasure,
        Effets personnels,
        Armes et armures,
        Armes et armure,
        Armes et équipement,
        Belongings,
        Items,
        Kit,
        Carried,
        Carrying,
        Weapons and armour,
        Weapons and armor,
        Arms and armour,
      ]
  power:
    fr: Pouvoirs / Sorts / Potions
    en: Powers / Spells
    figure: quantity
    carried: true
    intricate: true
"yes": { fr: Oui / O / Vrai / X / 1, en: Yes / Y / True }
"no": { fr: Non / N / Faux / 0, en: No / False }
blanks: [Aucun, Aucune, Néant, Rien, None, N/A]
# Words that give a sheet its shape. A rule set adds its own to each list.
sheet:
  # Titles and groups that are nobody's name.
  headings:
    [
      Fiche,
      Fiche de personnage,
      Feuille de personnage,
      Fiche technique,
      Character sheet,
      Sheet,
      Identité,
      Identity,
      État civil,
      Général,
      General,
      Informations,
      Information,
      Infos,
      Profil,
      Profile,
      Présentation,
      Introduction,
      Personnages,
      Characters,
      PNJs,
      NPCs,
      Caractéristique,
      Caractéristiques,
      Caracs,
      Characteristics,
      Statistiques,
      Statistics,
      Stats,
      Trait,
      Traits,
      Attribut,
      Attributs,
      Attribute,
      Attributes,
      Compétence,
      Compétences,
      Skill,
      Skills,
      Aptitudes,
      Talents,
      Capacités,
      Abilities,
      Physique,
      Physiques,
      Physical,
      Social,
      Sociaux,
      Sociales,
      Mental,
      Mentaux,
      Mentales,
      Primaire,
      Secondaire,
      Tertiaire,
      Primary,
      Secondary,
      Tertiary,
      Combat,
      Santé,
      Health,
      Avantages,
      Advantages,
      Désavantages,
      Disadvantages,
      Valeur,
      Valeurs,
      Value,
      Score,
      Scores,
      Rating,
      Total,
      Divers,
      Autres,
      Other,
      Miscellaneous,
      Misc,
      Résumé,
      Summary,
      Spoiler,
    ]
  # Sections that describe: a number there is not always the character's own.
  asides:
    [
      Pouvoir,
      Pouvoirs,
      Power,
      Powers,
      Capacités spéciales,
      Capacité spéciale,
      Special abilities,
      Spécial,
      Special,
      Sorts,
      Spells,
      Rituels,
      Rituals,
      Dons,
      Gifts,
      Techniques,
      Tactique,
      Tactiques,
      Tactics,
      Atouts,
      Merits,
      Handicaps,
      Défauts,
      Flaws,
      Faiblesse,
      Faiblesses,
      Weakness,
      Weaknesses,
      Progression,
      Dépenses,
      XP dépensés,
      XP spent,
      Experience spent,
    ]
  # Under a title, these show that it names a power.
  powerLabels:
    [Effet, Effets, Effect, Effects, Coût, Cost, Durée, Duration, Système, System, Jet, Roll, Dice pool, Activation]
  # So do these, in the sentence that follows it.
  powerVerbs: [Coûte, Confère, Octroie, Costs, Grants, Lasts]
  # Facts with no field, which are neither an item nor a name.
  labels:
    [
      Âge,
      Race,
      Peuple,
      People,
      Origine,
      Origin,
      Taille,
      Height,
      Poids,
      Weight,
      Yeux,
      Eyes,
      Cheveux,
      Hair,
      Concept,
      Surnom,
      Nickname,
      Alias,
      Titre,
      Title,
      Devise,
      Motto,
      Citation,
      Quote,
      Caractère,
      Personnalité,
      Personality,
      Psychologie,
      Apparence,
      Appearance,
      Description physique,
      Description mentale,
      Physical description,
      Passé,
      History,
      Backstory,
      Story,
      Langues,
      Languages,
      Religion,
      Classe,
      Class,
      Initiative,
      Campagne,
      Campaign,
      Chronique,
      Chronicle,
      Avatar,
      Secret,
      Secrets,
      Objectif,
      Objectifs,
      Goal,
      Goals,
      Interlude,
    ]
  # The same, but they go on in words of their own: "Road of Kings".
  openLabels: []
  # What follows these is kept as it is, though it may look like a trait.
  verbatim: []
  # Under these, a name is that of somebody whom the sheet mentions.
  relations:
    [
      Relations,
      Relationships,
      Contacts,
      Contact,
      Liens,
      Proches,
      Famille,
      Family,
      Alliés,
      Allies,
      Mentor,
      Sire,
      Serviteurs,
      Retainers,
      Monture,
      Mount,
      Familier,
      Familiar,
      Joueur,
      Joueuse,
      Le joueur,
      Derrière l'écran,
      Hors jeu,
      Hors RP,
      HRP,
      IRL,
      Vous,
      Player,
      The player,
      Behind the screen,
      Out of character,
      OOC,
      About you,
    ]
  names: [Nom complet, Nom et prénom, Nom prénom, Prénom et nom, Prénom nom, Nom du PNJ, Full name]
  firstNames: [Prénom, Prénoms, First name, Given name]
  lastNames: [Nom de famille, Surname, Last name, Family name]
  purses: [Argent, Or, Fortune, Richesse, Monnaie, Pièces, Pécule, Daols, Money, Gold, Coins, Cash, Wealth]
  # A title with one of these words is the page's.
  collections:
    [
      PNJ,
      PNJs,
      PJ,
      PJs,
      Personnages,
      Persos,
      Prétirés,
      Fiches,
      Bestiaire,
      Campagne,
      Chronique,
      Chroniques,
      Scénario,
      Chapitre,
      NPCs,
      PCs,
      Characters,
      Pregens,
      Sheets,
      Bestiary,
      Campaign,
      Chronicle,
      Chronicles,
      Scenario,
      Chapter,
    ]
  # The first word of a line that speaks to the reader.
  greetings:
    [
      Bonjour,
      Bonsoir,
      Salut,
      Salutations,
      Coucou,
      Voici,
      Voilà,
      Merci,
      Je,
      Et,
      Edit,
      PS,
      Re,
      Posté,
      Hello,
      Hi,
      Hey,
      Greetings,
      Here,
      Thanks,
      I,
      And,
      Posted,
    ]
