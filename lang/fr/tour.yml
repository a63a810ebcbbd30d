PDA:
  welcome:
    tour: Visite guidée
    tourHint: Première fois ? La visite guidée met ce combat en place, et vous montre où il se joue.
  tour:
    title: Mener un combat
    description: La barre de tour, le plateau et la carte, en cinq étapes. Il faut un combat en cours ou en préparation.
    needsFight: La visite guidée a besoin d'un combat. Préparez-en un dans l'onglet Combat, ou lancez un combat d'essai.
    steps:
      bar:
        title: La barre de tour
        content: Tout le combat se joue ici. Chaque joueur a la sienne, qui l'appelle à son tour et lui propose ses actions avec leurs chances. La vôtre propose un coup pour chaque PNJ.
      next:
        title: Le grand bouton
        content: Il dit toujours ce qui vient. Il commence le combat, fait jouer les PNJ, remplace un absent et passe au tour suivant. À lui seul, il mène un combat jusqu'au bout.
      board:
        title: Le plateau
        content: Les camps face à face, leurs blessures, et une flèche pour chaque attaque. Cliquez sur un combattant pour le viser. La touche K ouvre et ferme le plateau.
      map:
        title: La carte
        content: Faites glisser un pion pour le déplacer. Si votre jeu compte les mètres, la règle dit le prix du trajet. La touche T vise un pion, et un clic droit donne ses actions. La carte est facultative, car le plateau peut en tenir lieu.
      chat:
        title: Le dernier mot est à vous
        content: Chaque coup arrive dans le chat, où un clic déplie son calcul. Le marteau le corrige, la flèche l'annule. L'onglet Combat réunit vos autres outils, et le guide du MJ vous attend dans les compendiums.
