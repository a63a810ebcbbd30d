# What a roster may write beyond the labels of the sheet. See packs/columns.yml.
sheet:
  headings: [Blessures, Wounds]
traits:
  stats.beauty: { orText: true }
  stats.strength: { also: [Fo, Frc] }
  stats.agility: { also: [Ag] }
  stats.combativity: { also: [Com, Cbt, Cmb, Combattivité] }
lists:
  trade:
    fr: Métier / Métiers / Profession
    en: Trade / Trades / Job
    kind: profession
    preset: { kind: trade }
    figure: level
    headings: [Professions, Occupation, Métier principal]
  hobby:
    {
      fr: Hobby / Hobbies / Hobbys / Loisir,
      en: Hobby,
      kind: profession,
      preset: { kind: hobby },
      figure: level,
      headings: [Loisirs, Passe-temps, Pastime],
    }
  armor: { figure: protection }
figures:
  profession:
    level: { also: [Niv] }
  weapon:
    form:
      {
        also: [Forme],
        options: { brawl: { also: [CàC, Bagarre] }, melee: { also: [Mêlée] }, ranged: { also: [Tir, À distance] } },
      }
    power: { options: { medium: { also: [Moyen] }, high: { also: [Forte, Élevée, Important] } } }
    range: { also: [Portée] }
    reload: { also: [Recharge, Reload] }
