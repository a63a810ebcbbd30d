PDA:
  packs: { guides: Guides, characters: Personnages, items: Équipement, players: Guide des joueurs, gm: Guide du MJ }
  import:
    more: "Et {count} {count|autre|autres}."
    errors:
      at: "Ligne {row}, colonne « {label} », valeur « {text} » : {reason}"
      notExperience: l'expérience est un nombre de points, comme 12, ou 5/23 s'il en a été dépensé.
      json: Ceci est du JSON. Collez le texte de la fiche, ou choisissez un fichier CSV.
      notExported: cette case n'est pas telle que l'export l'écrit. Videz-la pour vous en passer.
      noBearer: "ces effets vont à « {name} », que ce personnage ne porte pas."
      longLine: La ligne {row} dépasse {limit} caractères.
      nameless: "Ligne {row} : il manque le nom. Remplissez la colonne « Nom », ou ajoutez une ligne « Nom : ... »."
      nobody: "Aucun personnage trouvé. Il faut un tableau avec une colonne « Nom », ou des lignes comme « Force : +2 »."
      noNameColumn: "Ligne {row} : l'en-tête n'a pas de colonne « Nom »."
      notImage: il faut le chemin d'une image (png, jpg, webp, svg...).
      notText: Ce fichier n'est pas du texte. Depuis un tableur, enregistrez-le au format CSV.
      option: "« {field} » accepte : {options}."
      pattern: "« {field} » doit être un nombre, ou des dés comme 1d6+2."
      quotes: "Ligne {row} : un guillemet n'est pas refermé, ou pas doublé."
      surplus: "Ligne {row} : « {text} » dépasse la dernière colonne. Mettez entre guillemets les cases qui contiennent le séparateur."
      tooLarge: Le fichier dépasse {limit} Mo.
      tooLong: ce texte dépasse {limit} caractères.
      tooManyColumns: Le tableau dépasse {limit} colonnes.
      tooManyInAll: Un import compte {limit} objets au plus, tous personnages confondus. Découpez le fichier.
      tooMuchKept: Les colonnes inconnues rempliraient trop les biographies. Retirez celles qui ne servent pas, ou découpez le fichier.
      tooManyItems: un personnage importé porte {limit} objets au plus.
      tooManyRows: Le fichier dépasse {limit} lignes. Découpez-le.
      tooManySides: un combat compte {limit} camps au plus.
      tooManyValues: Ces fiches comptent plus de {limit} valeurs. Découpez le texte.
      twice: ce personnage a déjà une autre valeur pour ce champ.
    warnings:
      ignoredLine: "Ligne {row} ignorée : « {text} »."
      kept: "{name} : {count} {count|ligne sans champ va|lignes sans champ vont} dans la biographie (« {text} »)."
      likeItem: "Ligne {row} : « {name} » prend les valeurs de « {known} »."
      otherCoins: "Ligne {row} : la bourse ne compte qu'une monnaie. « {text} » va dans la biographie."
      unknownColumn: "Ligne {row} : la colonne « {label} » est inconnue, et va dans la biographie."
      unknownFigure: "Ligne {row} : pour « {name} », la précision « {text} » n'est pas comprise, et va dans la biographie."
      noTrait: "{name} : aucun trait n'a été reconnu, et tous gardent leur valeur par défaut. Est-ce le bon jeu de règles ?"
      unnamed: "Ligne {row} : ce personnage n'a pas de nom, et s'appelle « {name} » en attendant."
      unreadValue: "Ligne {row} : « {text} » n'est pas une valeur possible pour « {label} », et va dans la biographie."
      unused: "Ligne {row} : certaines valeurs ne serviront que si « {label} » est cochée sur la fiche."
      unknownItem: "Ligne {row} : « {name} » n'est pas dans le compendium. Vérifiez ses valeurs sur la fiche."
    questions:
      background: "Ligne {row} : « {text} » donne-t-il un rang, ou des points d'historique ? Le rang est :"
      carried: "Ligne {row} : que donne « {text} » ?"
      experience: "Ligne {row} : avec « {text} » en expérience, combien de points reste-t-il à dépenser ?"
      raised: "Ligne {row} : dans « {text} », quelle est la valeur permanente ?"
      spelling: "Ligne {row} : que désigne « {text} » ?"
      split: "Ligne {row} : qu'est-ce qui commence à « {text} » ?"
      twice: "Ligne {row} : « {label} » a déjà une valeur, ligne {line}. Laquelle garder ?"
    answers:
      newCharacter: Un autre personnage
      sameCharacter: Une partie de la même fiche
      carried: De l'équipement
      onlyText: Du texte seulement
    assumed: "{question} Retenu : « {chosen} », plutôt que « {other} »."
    toSettle: À vous de trancher
    kept: "Dans la biographie, faute de champ : {count} {count|ligne|lignes}"
    correct: Corriger
    correctOne: Corriger {name}
    addValue: Autre valeur...
    split: Couper avant la ligne...
    splitLine: "{row} : {text}"
    merge: Réunir au précédent
    reset: Annuler mes corrections
    button: Importer
    title: Importer des personnages
    file: Un fichier CSV ou texte
    chooseFile: Choisir un fichier...
    paste: Ou bien collez des fiches de forum ou de wiki, ou les cases d'un tableur
    hint: "Un tableau a un personnage par ligne, et des colonnes nommées comme sur la fiche. Seule la colonne « Nom » est obligatoire. Rien n'est créé avant que vous acceptiez l'aperçu."
    preview: Aperçu
    refused: À corriger avant d'importer
    playerCharacter: PJ
    fight: Préparer un combat entre ces camps
    accept: Créer {count} {count|personnage|personnages}
    folder: Personnages importés
    done: "{count} {count|personnage créé|personnages créés}."
  export:
    button: Exporter
    title: Exporter des personnages
    tickAll: Tout cocher ou décocher
    hint: Le fichier s'ouvre dans un tableur, et se réimporte sans la mise en forme des textes ni les images des objets. Sans personnage, c'est un modèle à remplir.
    save: Enregistrer le fichier CSV
    leftOut:
      all: "Le fichier laisse de côté {list}."
      more: "{count} {count|autre chose|autres choses}"
      description: "la description de « {name} » ({owner})"
      effect: "l'effet « {name} » ({owner})"
      experience: "l'expérience de {owner}, dont le détail est trop long"
      item: "l'objet « {name} » ({owner})"
  welcome:
    title: Bienvenue dans Passe d'Armes
    question: À quoi joue votre table ?
    lead: Chaque jeu a son combat d'essai, avec quatre personnages prêts à confier aux joueurs.
    handedTo: pour
    current: Jeu de ce monde
    demo: Jouer le combat d'essai
    choose: Choisir sans combat
    all: Garder tous les jeux
    later: Cette fenêtre se rouvre depuis les paramètres. Vos propres personnages s'importent depuis l'onglet Acteurs.
    menu: { name: Accueil, label: Ouvrir l'accueil, hint: "Le choix du jeu, les combats d'essai et les guides." }
  elhen:
    importExample: "Aubrée\nForce : +1, Agilité : 0\nArme : Épée"
  skirmish:
    importExample: "Aliénor\nForce : 6, Agilité : 6, PV : 24\nArme : Épée"
  vampire:
    importExample: "Aymeric\nForce : 3, Dextérité : 3, Mêlée : 4\nArme : Épée"
  esteren:
    importExample: "Aodren\nCombativité : 4, Combat au contact : 5\nArme : Épée longue"
