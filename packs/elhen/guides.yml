# See packs/guides.yml.
players:
  - fr: Un tour de combat | Tout se joue sur un d10, et il faut faire bas. Il n'y a pas d'initiative, car tout le monde agit en même temps.
    en: A turn of combat | Everything rides on a d10, and low is good. There is no initiative, since everyone acts at once.
    steps:
      - icon: gi-conversation
        fr: Annoncez | Attaquez, esquivez, rechargez ou faites autre chose. Qui esquive n'attaque pas.
        en: Declare | Attack, dodge, reload or do something else. Whoever dodges does not attack.
      - icon: gi-rolling-dices
        fr: Lancez | Cliquez sur {moves.attack} ou sur {moves.dodge}. Le seuil vient de votre métier, et un 10 échoue toujours.
        en: Roll | Click {moves.attack} or {moves.dodge}. The threshold comes from your trade, and a 10 always fails.
      - icon: gi-arm-bandage
        fr: Encaissez | Les dégâts suivent tout seuls. Même terrassé, vous portez le coup annoncé pour ce tour.
        en: Take the blow | Damage follows by itself. Even if felled, you still strike the blow declared for this turn.
    table:
      - { fr: État | Malus | Ensuite, en: Condition | Penalty | What comes next }
      - { fr: Légèrement sonné | 2 | Passe après un tour, en: Dazed | 2 | Gone after one turn }
      - { fr: Sonné | 2 | Une seconde fois assomme, en: Stunned | 2 | A second time knocks out }
      - { fr: Blessure légère | 1 chacune | Trois font une grave, en: Light wound | 1 each | Three make a serious one }
      - { fr: Blessure grave | 2 | Deux font un coma, en: Serious wound | 2 | Two make a coma }
gm:
  - fr: Mener Elhen | Le système fait les comptes. Il vous reste trois décisions.
    en: Running Elhen | The system does the sums. Three decisions remain yours.
    steps:
      - icon: gi-scales
        fr: La difficulté | Chaque métier dit s'il est facile, moyen ou difficile de s'en servir pour se battre ou esquiver. Changez-le sur la fiche du métier.
        en: The difficulty | Each trade says whether fighting or dodging with it is easy, medium or hard. Change it on the trade's sheet.
      - icon: gi-broken-bottle
        fr: L'échec critique | Un 10 est signalé sur la carte, et vous racontez ce qui s'ensuit.
        en: The fumble | A 10 is flagged on the card, and you tell what follows.
      - icon: gi-sands-of-time
        fr: Le coma | Les soins doivent commencer dans l'heure. La fiche montre le délai, et la mort reste votre décision.
        en: The coma | Care must start within the hour. The sheet shows the deadline, and death stays your call.
    table:
      - { fr: Seuil d'un métier | Facile | Moyen | Difficile, en: A trade's threshold | Easy | Medium | Hard }
      - { fr: Non qualifié | 4 | 2 | 0, en: Unqualified | 4 | 2 | 0 }
      - { fr: Niveau 1 | 6 | 4 | 2, en: Level 1 | 6 | 4 | 2 }
      - { fr: Niveau 2 | 8 | 6 | 4, en: Level 2 | 8 | 6 | 4 }
      - { fr: Niveaux 3 et 4 | 10 | 8 | 6, en: Levels 3 and 4 | 10 | 8 | 6 }
      - { fr: Pour un hobby | −1 | −1 | −1, en: For a hobby | −1 | −1 | −1 }
