PDA:
  dialog:
    notPlayed: Cette action n'a pas été jouée. Vos choix et vos mots sont gardés.
  odds:
    of: "{subject} {chance}"
    toHit: toucher
    anyHit: au moins une
    willpower: Volonté
  turnBar:
    name: Barre de tour
    yourTurn: À vous
    several: "{count} combattants"
    meanwhile: "Sans attendre, vous pouvez encore jouer :"
    held: Coup à confirmer
    unconfirmed: À confirmer par le MJ
    wordsHint: Avec vos mots…
    fighters: Vos combattants
    against: "Contre vous :"
    more: et {more} autres
    restInChat: La suite est dans le chat.
    rolling: Les dés roulent…
    board: Ouvrir le plateau
    move: Déplacer la barre
    moveHint: Faites-la glisser, ou utilisez les flèches. Un double clic ou la touche Début la remet en place.
    fold: Replier la barre
    unfold: Déplier la barre
    hide: Masquer la barre
    hiddenHint: La barre de tour est masquée. Le sablier des outils de pion la fait revenir, comme les paramètres.
    noFight: La barre de tour apparaît quand vous prenez part à un combat.
    keys:
      play: Aller aux actions de la barre de tour
      write: Décrire son action
      target: Viser la cible suivante
      fighter: Prendre son combattant suivant
      next: Faire avancer le combat
      fold: Replier ou déplier la barre de tour
      hide: Afficher ou masquer la barre de tour
  settings:
    turnBar:
      name: Barre de tour
      hint: Pendant un combat, elle dit qui est attendu et propose vos actions, par-dessus la carte.
      open: Dépliée
      folded: Repliée
      hidden: Masquée
    turnSound:
      name: Sonner quand c'est à vous
      hint: Un son bref, une fois, quand le combat vous attend. Le MJ ne l'entend que s'il est dans une autre fenêtre.
