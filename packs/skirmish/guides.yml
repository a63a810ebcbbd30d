# See packs/guides.yml.
players:
  - fr: Un tour de combat | On touche avec 2d6, plus son Agilité, moins celle de la cible. Il faut atteindre 7.
    en: A turn of combat | To hit, roll 2d6, add your Agility and subtract the target's. You need 7.
    steps:
      - icon: gi-knight-banner
        fr: Galvanisez | Avant l'initiative, l'un de vous peut tenter une {moves.heroic}, qui profite à tout le groupe pour ce tour.
        en: Rally | Before initiative, one of you may try a {moves.heroic}, which helps the whole group for this turn.
      - icon: gi-sword-clash
        fr: Agissez | Deux actions simples, ou une longue. Rater au corps à corps expose à une riposte, une chute ou un recul.
        en: Act | Two simple actions, or one long one. A miss in melee risks a riposte, a fall or a shove.
      - icon: gi-gauntlet
        fr: Défiez | Une fois par combat, vous pouvez {moves.challenge} un ennemi puissant. Le duel est à mort, et la victoire donne un point d'Éloquence.
        en: Challenge | Once a fight, you may {moves.challenge} a powerful enemy. The duel is to the death, and victory gives a point of Eloquence.
    table:
      - { fr: Dé de blessure | Effet, en: Wound die | Effect }
      - { fr: 1 ou 2 | Rien de plus, en: 1 or 2 | Nothing more }
      - { fr: 3 ou 4 | Armure ébréchée (−10 %), en: 3 or 4 | Armour chipped (−10%) }
      - { fr: 5 | Armure fendue (−50 %), en: 5 | Armour cracked (−50%) }
      - { fr: 6 | Perte doublée, en: 6 | Loss doubled }
gm:
  - fr: Mener une escarmouche | La bataille se joue presque seule. Gardez votre attention pour le duel.
    en: Running a skirmish | The battle nearly runs itself. Save your attention for the duel.
    steps:
      - icon: gi-warlord-helmet
        fr: Désignez un champion | Cochez {fields.powerful} sur sa fiche pour qu'on puisse le défier. Son malus, de 0 à 3, le rend plus dur à convaincre.
        en: Name a champion | Tick {fields.powerful} on its sheet so that it can be challenged. Its penalty, 0 to 3, makes it harder to persuade.
      - icon: gi-crossed-swords
        fr: Jouez le duel | Deux échanges à la fin de chaque tour, et nul ne peut s'en mêler. La bataille finie, il reste deux tours avant l'égalité.
        en: Play the duel | Two exchanges at the end of each turn, and nobody may interfere. Once the battle is over, two turns remain before a draw.
      - icon: gi-trophies-shelf
        fr: Récompensez | {moves.trophies} donne au vainqueur des objets du vaincu, bons à vendre mais jamais à servir.
        en: Reward | {moves.trophies} hands the winner some of the loser's items, to sell but never to use.
    table:
      - { fr: Votre d6 en duel | Qui attaque, en: Your d6 in a duel | Who attacks }
      - { fr: 1 | Le PNJ seul, en: 1 | The NPC alone }
      - { fr: 2 à 5 | Les deux, en: 2 to 5 | Both }
      - { fr: 6 | Le PJ seul, en: 6 | The PC alone }
