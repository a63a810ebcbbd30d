# What a folded card says, described in docs/content.md.
PDA:
  settings:
    cardDetail:
      name: Détail des cartes
      hint: Ce que les cartes du chat vous montrent sans un clic. Ce choix ne vaut que pour vous.
      folded: Une phrase et les chiffres décisifs
      dice: Les dés et les termes aussi
      all: Tout, avec « Pourquoi ? »
  card:
    dice: Les dés
    tieBreaks: Dés et départages
    takenOff: moins
    reveal: Révéler à tous
    unseen: Un jet secret.
    whisperTo: Pour
    delete: Supprimer le message
    dismiss: Fermer
  against:
    atMost: contre Seuil {value}
    atLeast: contre Seuil {value}
    above: contre {value} à battre
    each: à difficulté {value}
  rows: { initiative: "" }
  elhen:
    figures:
      margins: Marge {attack} contre {defense}
      knockOut: ""
      unconscious: Inconscient{actor||e} {minutes} min
      needsCare: À soigner dans l'heure
      coma: ""
  skirmish:
    figures:
      damage: ""
      through: Dégâts {damage} − armure {absorption}
      wound: ""
      ripostes: ""
      countered: { nothing: "" }
      chipped: Armure ébréchée
      cracked: Armure fendue
  vampire:
    events:
      intends: Intentions du tour {round}.
      intendsInHaste: Intentions du tour {round}, passe {pass} de Célérité.
    rows: { intends: "{intent}", intendsInHaste: "{intent}" }
    figures:
      damage: Dégâts {total}
      soak: Absorption {total}
      potence: Puissance +{potence}
      halved: Moitié de {before}
      worsened: ""
      bruised: Contusion
      hindered: "{level} (−{penalty})"
      unhindered: "{level}"
  esteren:
    against:
      attack: contre Défense {value}
      test: contre Difficulté {value}
    sequels:
      confirmation: { plain: non confirmé, critical: confirmé, fumble: confirmé }
    rows:
      stance: { standard: Standard, offensive: Offensive, defensive: Défensive, quick: Rapide, movement: Mouvement }
    figures:
      wounds: ""
      worsened: État {level} (−{penalty})
