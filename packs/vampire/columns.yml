# What a roster may write beyond the labels of the sheet. See packs/columns.yml.
sheet:
  headings: [Vertus, Virtues]
  # A Generation listed under these is counted in dots.
  backgrounds: [Historiques, Historique, Backgrounds, Background]
  asides: [Points bonus, Points gratuits, Freebies, Freebie points, Bonus points]
  relations: [Infant, Infante, Infants, Childe, Childer, Lignée, Lineage, Domitor, Régnant, Regnant]
  openLabels: [Route, Via, Road]
  verbatim: [Thaumaturgical paths, Thaumaturgy paths, Paths, Voies thaumaturgiques, Voies de thaumaturgie, Voies]
  labels:
    [
      Difficulté,
      Difficulty,
      Concealment,
      Clan,
      Attitude,
      Comportement,
      Demeanor,
      Demeanour,
      Refuge,
      Haven,
      Secte,
      Sect,
      Étreinte,
      Embrace,
      Âge apparent,
      Apparent age,
      Humanité,
      Humanity,
      Voie,
      Path,
      Aura,
      Absorption,
      Soak,
      Dérangement,
      Dérangements,
      Conscience,
      Conviction,
      Courage,
      Instinct,
      Maîtrise de soi,
      Self-control,
      Conscience/Conviction,
      Self-control/Instinct,
      Maîtrise de soi/Instinct,
      Sang par tour,
      Blood per turn,
      Domaine,
      Domain,
      Influence,
      Ressources,
      Resources,
      Statut,
      Status,
      Troupeau,
      Herd,
    ]
traits:
  nature:
    orText: true
    headings: [Race, Type, Créature, Creature, Species]
    options: { mortal: { also: [Mortelle, Humain, Humaine, Human] } }
  generation: { also: [Gén], countdown: { from: 13, most: 5 } }
  attributes.strength: { also: [For, Str], category: &physical [Physique, Physiques, Physical] }
  attributes.dexterity: { also: [Dex, Dext], category: *physical }
  attributes.stamina: { also: [Vig, Sta, Stam], headings: [Endurance], category: *physical }
  attributes.charisma: { category: &social [Social, Sociaux] }
  attributes.manipulation: { category: *social }
  attributes.appearance: { orText: true, category: *social }
  attributes.perception: { also: [Per], category: &mental [Mental, Mentaux] }
  attributes.intelligence: { also: [Int], category: *mental }
  attributes.wits: { category: *mental }
  willpower.max: { also: [Will, WP, Volonté permanente, Permanent Willpower] }
  abilities.athletics: { headings: [Sport, Sports] }
  abilities.animals: { also: [Animal Ken], headings: [Dressage, Connaissance des animaux] }
  abilities.occult: { also: [Occulte], headings: [Occultism] }
  abilities.ride: { also: [Riding] }
  abilities.stealth: { headings: [Discrétion] }
  abilities.investigation: { headings: [Enquête] }
  abilities.legerdemain: { headings: [Passe-passe] }
  abilities.academics: { headings: [Instruction] }
  abilities.law: { headings: [Loi] }
  abilities.melee: { also: [Armes de mêlée] }
  abilities.archery: { also: [Tir à l'arc] }
  disciplines.fortitude: { also: [FdA], among: { discipline: [Endurance] } }
  health.track: { headings: [Santé, Niveaux de santé, Health, Health levels] }
  willpower.value:
    follows: willpower.max
    headings: [Volonté temporaire, Volonté actuelle, Temporary Willpower, Current Willpower]
  blood: { also: [Points de sang, Réserve de sang, PS, Blood pool] }
lists:
  weapon: { figure: damage }
  armor: { figure: protection }
  shield: { fr: Bouclier, en: Shield, free: true, carried: true }
  ability:
    fr: Autres capacités / Capacités
    en: Other abilities / Abilities
    figure: rating
    headings: [Talents, Compétences, Connaissances, Aptitudes, Skills, Knowledges, Knowledge]
    members:
      [
        Conduire,
        Conduite,
        Drive,
        Arme à feu,
        Armes à feu,
        Firearms,
        Larcin,
        Larceny,
        Sécurité,
        Security,
        Expérience de la rue,
        Streetwise,
        Intuition,
        Awareness,
        Informatique,
        Computer,
        Finance,
        Finances,
        Science,
        Sciences,
        Technologie,
        Technology,
        Herboristerie,
        Herbalism,
        Musique,
        Music,
        Comédie,
        Acting,
        Énigmes,
        Enigmas,
        Sagesse populaire,
        Hearth wisdom,
      ]
  discipline:
    fr: Autres disciplines / Disciplines
    en: Other disciplines / Disciplines
    figure: rating
    headings: [Disciplines de clan, Clan disciplines]
    members:
      [
        Animalisme,
        Animalism,
        Auspex,
        Augure,
        Aliénation,
        Dementation,
        Chimérie,
        Chimerstry,
        Domination,
        Dominate,
        Mortis,
        Nécromancie,
        Necromancy,
        Occultation,
        Dissimulation,
        Obfuscate,
        Obténébration,
        Présence,
        Protéisme,
        Métamorphose,
        Protean,
        Quietus,
        Serpentis,
        Thaumaturgie,
        Thaumaturgy,
        Vicissitude,
      ]
figures:
  weapon:
    damage: { also: [Dégâts, Damage, Force, Strength, For, Str] }
    damageType:
      options:
        { bashing: { also: [Contondant, B, C] }, lethal: { also: [Létal, L] }, aggravated: { also: [Aggravé, A, Agg] } }
    range: { also: [Portée] }
    guards: { fr: Défense passive, en: Passive defence }
  armor:
    protection: { also: [Absorption, Soak] }
