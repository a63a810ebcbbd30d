# Care, and the daily recovery.
PDA:
  moves: { tend: Jet de soins }
  care:
    patient: Patient
    restores: "Jet : {test}. Une réussite soigne {healing}."
    starts: "Jet : {test}. Une réussite fait commencer les soins, et écarte la mort pendant un coma."
    intents: { self: se soigne, other: "soigne {target}" }
    dailyHint: "L'horloge du monde avance. À chaque minuit, le repos soigne {healing}."
    healer: Qui soigne
    healerOption: "{name} ({chance})"
    settings:
      name: Règles des soins
      label: Régler les soins
      hint: Le jet que fait un soigneur, ce qu'il rend, et ce que chacun récupère par jour.
      kept: Un combat en cours garde les réglages avec lesquels il a commencé.
      usual: "Sans cela : {test}."
      custom: Choisir le jet de soins
      amount: Rendu par une réussite ({unit})
      amountNote: "Un nombre ou des dés : 2, 1d6+1…"
      daily: Récupéré chaque jour ({unit})
      dailyNote: "À chaque minuit de l'horloge du monde, hors combat. 0 : rien."
  events:
    tend:
      other:
        failed: "{actor} tente de soigner {target}, sans succès."
        began: "{actor} soigne {target} : la guérison peut commencer."
        healed: "{actor} soigne {target}, qui reçoit {harm}."
        healedNone: "{actor} soigne {target}, sans que cela change rien."
      self:
        failed: "{actor} tente de se soigner, sans succès."
        began: "{actor} se soigne : la guérison peut commencer."
        healed: "{actor} se soigne, et reçoit {harm}."
        healedNone: "{actor} se soigne, sans que cela change rien."
  recap:
    events:
      tend:
        other:
          failed:
            [
              "{who} se penche sur {target}, mais ses soins restent sans effet.",
              "{who} tente en vain de soigner {target}.",
            ]
          began:
            ["{who} prodigue {à:target} les soins qu'il fallait.", "{who} se penche sur {target} et panse ses plaies."]
          healed: ["{who} panse les plaies {de:target}.", "{who} se penche sur {target} et {target|le|la} soigne."]
          healedNone: "{who} soigne {target}, sans grand effet."
        self:
          failed: "{who} tente en vain de se soigner."
          began: "{who} panse ses propres plaies."
          healed: "{who} panse ses propres plaies."
          healedNone: "{who} se soigne, sans grand effet."
    figures:
      tend: { other: { healed: "{harm}" }, self: { healed: "{harm}" } }
  rules:
    tending: Un soigneur au contact y passe son action, et fait le jet que le MJ a choisi dans « Règles des soins ».
  refusals:
    beyondCare: Des soins n'apporteraient rien {à:target}.
    noPatient: Choisissez d'abord qui soigner.
    patientDead: "{target} est mort{target||e} : il est trop tard pour des soins."
  elhen:
    care:
      begins: le début des soins
      settings: { usual: "Sans cela : le métier de guérisseur, d'herboriste ou de médecin, en difficulté moyenne." }
    moves: { pause: Accorder une pause }
    form:
      minutes: Minutes
      pauseNote: Tout le monde souffle. Il faut cinq minutes pour ne plus être sonné.
    events:
      paused: Le combat s'interrompt {minutes} {minutes|minute|minutes}.
      rested: "{actor} n'est plus sonné{actor||e}."
      cameTo: "{actor} revient à {actor|lui|elle}."
    recap:
      events:
        paused: On baisse les armes, le temps de souffler.
        rested: ["{who} reprend ses esprits.", "{who} a de nouveau les idées claires."]
        cameTo: "{who} revient à {actor|lui|elle}."
    rules:
      pause: Une pause dissipe « légèrement sonné », et cinq minutes de repos dissipent « sonné ». Le temps passe aussi pour les assommés et les comas.
  skirmish:
    care: { unit: pv }
  vampire:
    care: { unit: niveaux de santé }
  esteren:
    care: { unit: cases de santé }
