TYPES:
  ActiveEffect: { effect: Effet de Passe d'Armes }
PDA:
  models:
    effect: { FIELDS: { effect: { label: Contenu de l'effet (JSON) } } }
  refusals:
    badEffect: "Cet effet est refusé : {reason}"
    unknownEffect: Aucun effet ne s'appelle « {name} ».
    dropOnToken: Déposez l'effet sur un pion.
    tooManySavedEffects: Votre liste compte déjà {limit} effets. Supprimez-en un.
    tooManyItemEffects: « {name} » porte déjà {limit} effets.
  effectList:
    add: Ajouter un effet
    unknown: Effet
    changes: modifie « {field} »
    countsFor: Compte pour {value} avec les effets
    otherChange: autre modification
    disabled: suspendu
    enable: Réactiver
    disable: Suspendre
    remove: Retirer
    removeAll: Retirer à tous
    removeAlone: Retirer à ce personnage seulement
    surprised: "Camp surpris :"
    triggers:
      label: Qui le subit
      worn: Son porteur
      hit: La cible touchée
      wound: La cible blessée
  effectPicker:
    title: Effets
    open: Effets…
    hint: Cliquez sur un destinataire, ou faites glisser un effet sur une fiche, un combattant ou un pion.
    fighter: Combattant
    present: En cours
    all: Tous
    selected: Les {count} pions
    applyTo: Appliquer à
    nobody: Personne pour l'instant
    forget: Supprimer de ma liste
    forgetHint: Votre effet « {name} » quittera la liste. Ceux qui le portent le gardent.
    restore: Revenir à l'effet d'origine
  effectEditor:
    new: Nouvel effet
    title: "Effet : {name}"
    name: Nom
    icon: Icône
    add: Ce que fait l'effet
    dropLine: Supprimer cette ligne
    lines: { modifier: Aide ou gêne, trait: Trait modifié, harm: Dégâts, healing: Soins }
    amounts: { modifier: Valeur, trait: Valeur, harm: Dégâts à chaque tour, healing: Soins à chaque tour }
    formulaHint: Un nombre ou des dés, comme 2 ou 1d6+1.
    helps: { label: Action, down: Gêne, up: Aide }
    moves: { label: Action, down: Baisse, up: Augmente }
    means: { label: En, dice: Dés, difficulty: Difficulté }
    whose: { label: Jets, own: Du porteur, against: Contre le porteur }
    rolls: Lesquels
    trait: Trait
    harmKind: Nature
    stopsActing: Empêche d'agir
    stopsMoving: Empêche de bouger
    secret: Caché aux joueurs
    duration: Durée
    unit: Unité
    units:
      rounds: Tours
      fight: Tout le combat
      minutes: Minutes
      hours: Heures
      days: Jours
      removed: Jusqu'à son retrait
    keep: Garder dans ma liste
    icons:
      aura: Aura
      darkness: Éclipse
      cover: Mur
      surprised: Stupeur
      held: Fers
      poisoned: Poison
      burning: Flamme
      regeneration: Guérison
      inspired: Soleil
      curse: Lune maudite
      fear: Cri
      sleep: Sommeil
      blind: Œil barré
      frost: Flocon
      blood: Sang
      might: Bras
      speed: Course
      ward: Bouclier
      drink: Chope
      web: Toile
  esteren:
    effectEditor:
      amounts: { harm: Dégâts à chaque passe, healing: Soins à chaque passe }
      units: { rounds: Passes }
