PDA:
  checks:
    trait: Jet de
    with: Avec
    alone: Rien d'autre
    pair: "{first} + {second}"
    difficulty: "{name} : {value}"
  moves: { check: Jet, dice: Jet libre }
  plainDice: { count: Nombre de dés, sides: Faces }
  rolls: { plain: Dés }
  terms: { trait: Trait, dice: Dés }
  events:
    plainDice: "{actor} lance {count}d{sides} et obtient {total}."
    check:
      success: "{actor} réussit son jet ({subject})."
      failure: "{actor} rate son jet ({subject})."
      critical: "{actor} obtient une réussite critique ({subject}) !"
      fumble: "{actor} fait un échec critique ({subject}). Au MJ d'en dire les suites."
    margins: "Marges : {attack} pour {actor}, {defense} pour {target}."
  recap:
    untold: { margins: "" }
    figures: { margins: "marges : {attack} contre {defense}" }
  refusals:
    unknownTrait: Le trait « {value} » ne peut pas servir à ce jet.
    unknownDifficulty: La difficulté « {value} » n'existe pas pour ce jet.
    difficultyOutOfBounds: La difficulté de ce jet doit être un nombre de {min} à {max}.
  elhen:
    terms: { unqualified: Métier (non qualifié), intimidation: Intimidation, fastTalk: Baratin, seduction: Séduction }
  skirmish:
    terms: { strength: Force }
    rolls: { check: Jet de caractéristique }
    form:
      toBeat: Seuil à dépasser
      toBeatNote: "Avec une caractéristique de 5 : 6 est facile, 8 moyen, 10 difficile."
    rules:
      opposed: &opposed Dans un jet opposé, une réussite l'emporte sur un échec, puis la plus grande marge gagne. À égalité, celui qui résiste l'emporte.
      check: Le texte ne prévoit aucun test. Comme pour l'action héroïque, 1d6 plus la caractéristique doit dépasser le seuil fixé par le MJ.
  vampire:
    recap: { figures: { margins: "succès : {attack} contre {defense}" } }
    terms: { celerity: Célérité, potence: Puissance }
    events:
      margins: "Succès : {attack} pour {actor}, {defense} pour {target}."
    rules:
      opposed: Dans un jet opposé, le plus grand nombre de succès gagne. À égalité, celui qui résiste l'emporte.
  esteren:
    rules: { opposed: *opposed }
