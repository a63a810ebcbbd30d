# Playing while no GM is online.
PDA:
  away:
    list: Actions en attente
    pending: En attente
    answered: a choisi
    returned: Non jouée
    queue: Mettre en attente
    replaced: Cette action prend la place de celle que vous aviez choisie.
    change: Modifier
    resend: Renvoyer
    withdraw: Retirer
    withdrawHint: Votre texte revient dans la description.
    queued: Votre action est en attente. Elle sera jouée au retour du MJ.
    onSheet: "{name} : une action n'a pas été jouée. Sa fiche en garde la raison et le texte."
    now: "Le MJ est absent : votre choix sera joué à son retour."
    later: "Vous pouvez déjà choisir la suite ({phase})."
    nextRound: "Vous pouvez déjà choisir la suite ({round}, {phase})."
    replaces: "Tout est choisi. Un autre bouton remplacerait votre choix."
    answerOn: "Activer « {answer} »"
    answerOff: "Désactiver « {answer} »"
  refusals:
    changedTooLate: "Votre modification est arrivée trop tard : l'action qu'elle remplaçait a été jouée."
    fightEnded: Le combat s'est terminé avant que cette action soit jouée.
    fightLeft: Ce combat est clos, ou votre personnage n'y est plus.
    noMapToWalk: Le MJ n'avait pas cette carte sous les yeux pour compter le déplacement. Déplacez de nouveau le pion.
    outBeforeTurn: "{actor} a quitté le combat ou n'est plus en état d'agir."
    queueFull: Un personnage a au plus {limit} actions en attente ou non jouées. Retirez-en une.
    turnPassed: "Le moment de cette action est passé ({round}, {phase})."
    turnTaken: "Tout est déjà choisi pour ce tour : retirez votre dernière action avant de déplacer le pion."
    withdrawnTooLate: "Trop tard : le MJ venait de jouer l'action que vous avez retirée. Il peut l'annuler."
