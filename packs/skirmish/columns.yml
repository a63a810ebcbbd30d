# What a roster may write beyond the labels of the sheet. See packs/columns.yml.
traits:
  pv.value: { fr: PV actuels / PV restants, en: Current HP, follows: pv.max }
  pv.max:
    fr: PV / Points de vie / PV max / Maximum de pv / Vie / PdV
    en: HP / Hit points / Max HP
    headings: [Santé, Vitalité, Pts de vie, Point de vie, Points de vie max, Health, Life, HP max, Max hit points]
  powerful: { also: [Puissant, Powerful] }
  malus: { also: [Malus, Penalty] }
lists:
  weapon: { figure: damage }
  armor: { figure: absorption }
figures:
  weapon:
    damage: { also: [Dég, Dégât, Dgt, Dmg], pattern: '^(\d{1,3}|\d{0,2}[dD]\d{1,3} *([+−-] *\d{1,3})?)$' }
    reach:
      options:
        melee: { also: [CàC, Contact, Mêlée] }
        short: { also: [Jet, Courte, Courte portée, Portée courte, Thrown, Short, Short range] }
        long: { also: [Longue, Distance, Longue portée, Portée longue, Long, Long range, Ranged] }
  armor:
    absorption: { also: [Abs, Protection, Absorbe, Absorb, Absorbs, Protège, Soak] }
