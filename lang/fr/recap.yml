# The recap's own words, described in docs/recap.md. Each rule set adds to them in recap-<rule set>.yml.
PDA:
  recap:
    name: "{actor}"
    pronoun: "{actor|il|elle}"
    latter: ["{actor|celui-ci|celle-ci}", "{actor}"]
    colon: " : "
    figureSeparator: " ; "
    unseenItem: provenance inconnue
    blow: coup
    shot: tir
    # An item named with one of these words loses its capital in a sentence.
    nouns:
      bows: arbalète arc fronde sarbacane
      arms: >-
        arme armure bâton bouclier casque cimeterre cotte coutelas couteau croc cuirasse dague dard épée épieu espadon
        faucille faux fléau fouet fourche francisque glaive gourdin griffe hache hachette hallebarde harpon javeline
        javelot lame lance marteau masse massue matraque morsure pieu pique poignard poing rapière sabre serpe trident
        bouteille chope tabouret torche
    links:
      again: ["Sur sa lancée, {sentence}", "Sans lui laisser de répit, {sentence}", "Dans la foulée, {sentence}"]
      then: ["Puis {sentence}", "Aussitôt, {sentence}"]
      reply: ["En retour, {sentence}", "Pour toute réponse, {sentence}", "Loin de reculer, {sentence}"]
      also: ["À son tour, {sentence}", "{sentence}", "Arrivant en renfort, {sentence}", "{sentence}"]
      elsewhere:
        ["De son côté, {sentence}", "{sentence}", "Pendant ce temps, {sentence}", "{sentence}", "Non loin, {sentence}"]
    rolls:
      plain: "{roll} : {total}"
      atMost: "{roll} : {total} pour {goal} au plus"
      atLeast: "{roll} : {total} pour {goal} au moins"
      above: "{roll} : {total} contre {goal}"
      each: "{roll} : {total} succès"
    figures:
      initiative: "{actor} {total}"
      rollOff: ""
      ruling: "décision du MJ : {kinds}"
    untold: { ruling: "" }
    apart: { victory: "", ended: "" }
    sides: { allies: aux Alliés, enemies: aux Adversaires, third: au troisième camp, fourth: au quatrième camp }
    events:
      secret:
        - "{who} tente quelque chose, dont l'issue reste un mystère."
        - "{who} agit à l'abri des regards."
      narrated: ["{who} agit sans que les dés aient à parler.", "{who} mène son action à son terme."]
      narratedMishap: ["{who} y laisse des plumes, et subit {harm}.", "{who} paie son audace, et subit {harm}."]
      narratedHarm:
        - "{who} s'en prend à {target}, qui subit {harm}."
        - "{who} inflige {harm} à {target}."
      present: ["{who} revient dans la mêlée.", "{who} reprend le combat."]
      fled: ["{who} prend la fuite.", "{who} tourne les talons et disparaît."]
      surrendered: ["{who} se rend.", "{who} baisse les armes et demande grâce."]
      victory:
        - "Le calme retombe : la victoire revient {side}."
        - "C'est fini, et le terrain reste {side}."
      ended: [Le combat s'achève sans vainqueur., "On en reste là : personne ne l'emporte."]
    state: Où en est-on ?
    finalState: Au sortir du combat
    unhurt: indemne
    next: "{round} : la suite"
    yourMove: "{actors}, à vous ! {request}"
    gmMove: La parole est au MJ.
    # The window, and the journal entry.
    title: Récit du combat
    open: Écrire le récit
    scope: Période
    whole: Tout le combat
    language: Langue
    version: Version
    versions: { players: Pour les joueurs, gm: Pour le MJ }
    withFigures: Avec les chiffres
    editable: "Retouchez le texte, puis copiez-le :"
    plainText: Texte brut
    copied: Le récit est dans le presse-papiers.
    entry: Récit du combat ({date})
