# What a roster may write beyond the labels of the sheet. See packs/columns.yml.
sheet:
  headings: [Voie, Voies, Way, Ways, Domaine, Domaines, Domain, Domains, Bonus, Malus, État de santé, Health condition]
  labels:
    [
      PV,
      Points de vie,
      HP,
      Hit points,
      Santé mentale,
      Sanity,
      Résistance mentale,
      Mental resistance,
      Vigueur,
      Stamina,
      Survie,
      Points de survie,
      Survival,
      Survival points,
      Trauma,
      Traumatisme,
      Conscience,
      Instinct,
      Désordre,
      Disorder,
      Qualité,
      Quality,
      Travers,
      Ethnie,
      Ethnicity,
      Revers,
      Setback,
      Rindath,
      Exaltation,
    ]
traits:
  ways.combativity: { also: [Com, Comb, Cbt, Combattivité, Combativity, Voie de la Combativité, Way of Combativeness] }
  ways.creativity: { also: [Cré, Créa, Voie de la Créativité, Way of Creativity] }
  ways.empathy: { also: [Voie de l'Empathie, Way of Empathy] }
  ways.reason: { also: [Voie de la Raison, Way of Reason] }
  ways.ideal: { also: [Voie de l'Idéal, Conviction, Way of Conviction] }
  domains.closeCombat: { also: [Contact, CàC, Mêlée], plus: ways.combativity }
  domains.shooting: { also: [Tir, Tir & lancer, Shooting & Throwing], plus: ways.combativity }
  domains.feats: { also: [Prouesse], plus: ways.combativity }
  domains.craft: { plus: ways.creativity }
  domains.performance: { plus: ways.creativity }
  domains.stealth: { plus: ways.empathy }
  domains.nature: { plus: ways.empathy }
  domains.mysteries: { plus: ways.empathy }
  domains.relation: { also: [Relations], plus: ways.empathy }
  domains.travel: { also: [Voyages], plus: ways.empathy }
  domains.erudition: { plus: ways.reason }
  domains.magience: { plus: ways.reason }
  domains.occultism: { plus: ways.reason }
  domains.perception: { plus: ways.reason }
  domains.science: { also: [Sciences], plus: ways.reason }
  domains.prayer: { also: [Prières], plus: ways.ideal }
  # Giving a score directly makes a creature, unless the Ways are there to derive it from.
  creature.direct: { also: [Créature, Creature], implied: { by: creature, unless: ways } }
lists:
  profession: { fr: Métier / Métiers, en: Profession / Professions, headings: [Occupation, Trade, Job] }
  discipline:
    {
      fr: Discipline / Disciplines,
      en: Discipline / Disciplines,
      figure: rating,
      under: { group: domains, figure: domain },
    }
  weapon: { figure: damage }
  armor: { figure: protection }
figures:
  weapon:
    range: { also: [Portée] }
    damage: { also: [Dég, Dom, Dommages, Dmg] }
