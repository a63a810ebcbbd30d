# The recap's own words, described in docs/content.md. Each rule set adds to them in recap-<rule set>.yml.
PDA:
  recap:
    name: "{actor}"
    pronoun: "{actor|il|elle}"
    latter: ["{actor|celui-ci|celle-ci}", "{actor|ce dernier|cette dernière}"]
    colon: " : "
    figureSeparator: " ; "
    means:
      fists: [à mains nues, d'un coup de poing]
      weapon: "d'un coup {de:weapon}"
      brawl: ["d'un coup {de:weapon}", "d'un bon coup {de:weapon}"]
      melee: ["d'un coup {de:weapon}", "d'un rapide coup {de:weapon}", "d'un coup {de:weapon}"]
      ranged: &shot "d'un tir {de:weapon}"
      archery: *shot
      athletics: &throw "d'un lancer {de:weapon}"
      bites: d'un coup de dents
      bows: { weapon: *shot, athletics: *shot }
      arms: { ranged: *throw }
    names:
      masculine: "{Le:noun}"
      feminine: "{La:noun}"
      ranks:
        1: "{actor|Le premier|La première}"
        2: "{actor|Le|La} deuxième"
        3: "{actor|Le|La} troisième"
        4: "{actor|Le|La} quatrième"
        5: "{actor|Le|La} cinquième"
        6: "{actor|Le|La} sixième"
        7: "{actor|Le|La} septième"
        8: "{actor|Le|La} huitième"
        9: "{actor|Le|La} neuvième"
        10: "{actor|Le|La} dixième"
    nouns:
      # An NPC named with one of these words takes an article, in the gender of its sheet unless the word has its own.
      people: >-
        affamé arbalétrier archer assassin bandit barbare batelier braconnier brigand brigadier capitaine cavalier
        chasseur chef cheval chevalier chien coupe-jarret cultiste démon dragon éclaireur écuyer elfe espion fanatique
        fantôme garde géant gobelin golem guerrier guetteur hallebardier homme hors-la-loi ivrogne lancier lieutenant
        loup loup-garou mage malandrin marin mercenaire milicien moine molosse monstre nain ogre orc orque ours paysan
        pillard pirate porte-flamme prêtre rat sanglier sbire sergent serpent serviteur soldat sorcier spadassin spectre
        squelette tireur troll truand vampire villageois voleur voyou zombie
      feminine: >-
        araignée archère bête brute cavalière chasseuse chienne chose créature éclaireuse femme goule guerrière
        guetteuse harpie lame liche louve momie ogresse ombre ourse paysanne pillarde prêtresse recrue sentinelle
        servante sorcière tireuse villageoise voleuse
      # A first word that is no given name. Names are not translated, so both languages' are here.
      titles: >-
        abbé abbesse baron baronne beau belle capitaine comte comtesse dame damoiselle demoiselle docteur dom duc
        duchesse frère grand grande gros jeune les madame maître maîtresse marquis marquise mère messire monsieur oncle
        père petit petite prince princesse prieur reine roi saint sainte seigneur sieur sire sœur tante une vicomte
        vieille vieux abbot aunt big black brother captain count countess doctor duchess duke father king lady little
        lord mad master miss mistress mother old princess prior queen red sir sister the uncle young del don mac van von
      # After one of these words, a pronoun could be taken for it: the fighter is named again.
      things: >-
        armure blessure coma coup égratignure éraflure état ouverture plaie sang torpeur vie
      # An item named with one of these words loses its capital in a sentence.
      bites: croc dent mâchoire morsure
      bows: arbalète arc arquebuse fronde mousquet pistolet sarbacane
      arms: >-
        arme armure bâton bouclier casque cimeterre cotte coutelas couteau cuirasse dague dard épée épieu espadon
        faucille faux fléau fouet fourche francisque glaive gourdin griffe hache hachette hallebarde harpon javeline
        javelot lame lance marteau masse massue matraque pieu pique poignard poing rapière sabre serpe trident
        bouteille chope claymore fauchon fendoir perche tabouret torche banc chaise chandelier cruche pierre poêle
    links:
      again: ["Sur sa lancée, {sentence}", "Sans lui laisser de répit, {sentence}", "Dans la foulée, {sentence}"]
      then: ["Puis {sentence}", "Aussitôt, {sentence}"]
      reply: ["En retour, {sentence}", "Pour toute réponse, {sentence}", "Loin de reculer, {sentence}"]
      also: ["À son tour, {sentence}", "{sentence}", "Profitant de la confusion, {sentence}", "{sentence}"]
      elsewhere:
        ["De son côté, {sentence}", "{sentence}", "Pendant ce temps, {sentence}", "{sentence}", "Non loin, {sentence}"]
    rolls:
      plain: "{roll} : {total}"
      atMost: "{roll} : {total} pour {goal} au plus"
      atLeast: "{roll} : {total} pour {goal} au moins"
      above: "{roll} : {total} contre {goal}"
      each: "{roll} : {total} succès"
    rollOf: "{actor}, {figure}"
    figures:
      initiative: "{total} pour {actor}"
      narratedMishap: "{harm}"
      narratedHarm: "{harm}"
      rollOff: ""
      walked: "{actor} : {metres} m"
      harm: "{harm}"
    rulings: "décision du MJ : {kinds}"
    alone: { initiative: "Initiative : {figures}." }
    untold: { ruling: "", narrated: "" }
    unlinked: { narratedHarm: "", narratedMishap: "", secret: "", fled: "", surrendered: "" }
    after:
      words:
        narratedHarm: &suffers "{target} subit {harm}."
        narratedMishap: *suffers
    ownFigures: { walked: "{metres} m" }
    together:
      walked: ["{actors} se déplacent.", "{actors} changent de position.", "{actors} manœuvrent."]
      arrived: ["{actors} entrent dans la mêlée.", "{actors} surgissent."]
      secret: ["{actors} passent à l'action.", "{actors} agissent, sans qu'on en sache plus."]
    apart: { arrived: "", victory: "", ended: "" }
    sides: { allies: aux alliés, enemies: aux adversaires, third: au troisième camp, fourth: au quatrième camp }
    events:
      secret:
        - "{who} tente quelque chose, dont l'issue reste un mystère."
        - "{who} passe à l'action, sans qu'on en connaisse l'issue."
      cutShort:
        threatens: "{who} attaque {target} {means}, mais n'a pas le temps d'achever son geste."
      arrived: ["{who} entre dans la mêlée.", "{who} surgit."]
      narratedMishap: ["{who} y laisse des plumes, et subit {harm}.", "{who} paie son audace, et subit {harm}."]
      narratedHarm:
        - "{who} s'en prend {à:target}, qui subit {harm}."
        - "{who} atteint {target} et lui inflige {harm}."
      spared:
        - "{who} attaque {target}, qui est épargné{target||e} de justesse."
        - "Le coup {de:actor} devait porter, mais {target} est épargné{target||e}."
      sparedSelf: "{who} est épargné{actor||e}."
      harmSet: ["{who} touche {target} et lui inflige {harm}.", "{who} atteint {target}, et lui inflige {harm}."]
      harmSetSelf: "{who} subit {harm}."
      present: ["{who} revient dans la mêlée.", "{who} reprend le combat."]
      walked: ["{who} se déplace.", "{who} change de position.", "{who} se porte un peu plus loin."]
      noWay: ["{who} cherche en vain un passage.", "{who} ne trouve aucun chemin jusqu'à l'ennemi."]
      harm: "{target} subit {harm}."
      treated: ["{who} reçoit des soins.", "{who} fait panser ses plaies."]
      fled: ["{who} prend la fuite.", "{who} tourne les talons et disparaît."]
      surrendered: ["{who} se rend.", "{who} baisse les armes et demande grâce."]
      victory:
        - "Le calme retombe : la victoire revient {side}."
        - "Tout est fini : le terrain reste {side}."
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
    stale: Le combat a changé depuis vos retouches, et ce texte n'en tient pas compte.
    rewrite: Réécrire, sans mes retouches
    plainText: Texte brut
    copied: Le récit est dans le presse-papiers.
    entry: Récit du combat ({date})
