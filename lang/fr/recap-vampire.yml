PDA:
  vampire:
    recap:
      uses:
        strength: gonfler ses muscles
        dexterity: affûter ses gestes
        stamina: endurcir sa chair
        heal: refermer ses plaies
        celerity: gagner une vitesse surnaturelle
      levels: { bashing: des contusions, lethal: des blessures, aggravated: des blessures aggravées }
      untold: { potence: "", sceneEnded: "", halved: "", worsened: "", bruised: "", unhindered: "" }
      figures:
        bloodSpent: "{actor} : {uses}"
        potence: Puissance +{potence}
        hit:
          bashing: "{levels} {levels|niveau contondant|niveaux contondants}"
          lethal: "{levels} {levels|niveau létal|niveaux létaux}"
          aggravated: "{levels} {levels|niveau aggravé|niveaux aggravés}"
        hindered: "−{penalty} {penalty|dé|dés}"
      ownFigures: { bloodSpent: "{uses}" }
      together:
        bloodSpent: ["{actors} puisent dans leur sang.", "{actors} en appellent au pouvoir du sang."]
      events:
        bloodSpent: ["{who} puise dans son sang pour {uses}.", "{who} brûle du sang pour {uses}."]
        active:
          dodge:
            ["{who} voit venir le danger et se prépare à esquiver.", "{who} se ravise, et ne songe plus qu'à esquiver."]
          parry: ["{who} voit venir le danger et se prépare à parer.", "{who} se ravise, et lève sa garde pour parer."]
          failed: ["{who} voudrait se défendre, mais son élan l'emporte.", "{who} hésite, trop tard pour se raviser."]
          failedPassive:
            - "{who} ne parvient pas à se raviser, et se couvre comme {actor|il|elle} peut."
            - "{who} hésite, et se contente de rester en garde."
        delayed: ["{who} attend son heure.", "{who} laisse venir."]
        attackerGone: ["{who} attend un coup qui ne vient pas.", "{who} n'a plus d'assaillant."]
        missed:
          - "{who} tente d'atteindre {target} {means}, en vain."
          - "{who} s'en prend {à:target}, mais {target|le|la} manque."
          - "{who} vise {target}, mais son coup se perd dans le vide."
        botched:
          - "{who} croit tenir {target}, et manque lamentablement son coup."
          - "{who} attaque {target} avec une maladresse qui pourrait lui coûter cher."
          - "{who} vise {target}, trébuche et manque le but de très loin."
        dodged:
          - "{who} croit toucher {target} {means}, mais {target|celui-ci|celle-ci} se dérobe."
          - "{who} ajuste bien son coup, {que:target} esquive au dernier moment."
          - "{who} s'en prend {à:target}, qui n'est déjà plus là."
        threatens:
          - "{who} va toucher {target} {means}, à moins d'une défense."
          - "{who} attaque {target} {means} : il va falloir se défendre."
        parried:
          - "{who} attaque {means}, mais {target} pare."
          - "{who} se heurte à la parade {de:target}."
          - "{who} porte un coup {que:target} détourne."
        hit:
          nothing:
            - "{who} touche {target} {means}, sans lui faire le moindre mal."
            - "{who} atteint {target}, qui encaisse sans broncher."
            - "{who} atteint {target} {means}, mais le coup reste sans effet."
          bashing:
            - "{who} meurtrit {target} {means}."
            - "{who} touche {target}, qui {levels|le sent passer|en a le souffle coupé}."
          lethal:
            - "{who} blesse {target} {means}."
            - "{who} trouve l'ouverture et {levels|touche|blesse cruellement} {target}."
            - "{who} atteint {target} {means}, et le sang {levels|perle|jaillit}."
            - "{who} porte {à:target} un coup qui {levels|laisse sa marque|fait des ravages}."
            - "{who} touche {target} {means} : {levels|la plaie est superficielle|la plaie est profonde}."
          aggravated:
            - "{who} blesse {target} {means} : la plaie ne se refermera pas de sitôt."
            - "{who} inflige {à:target} une de ces blessures que le sang ne guérit pas."
        hindered: "{who} {level}."
        became:
          incapacitated: ["{who} s'effondre, hors de combat.", "{who} tombe, incapable du moindre geste."]
          torpor: ["{who} sombre dans la torpeur.", "La torpeur s'empare {de:actor}."]
          dead: ["{who} s'écroule, sans vie.", "{who} tombe, raide mort{actor||e}."]
          destroyed: ["{who} connaît la Mort ultime.", "{who} tombe en cendres : c'est la Mort ultime."]
        checked:
          success: ["{who} réussit son jet {de:subject}.", "{who} se tire bien de son jet {de:subject}."]
          failure: ["{who} rate son jet {de:subject}.", "{who} tente un jet {de:subject}, sans succès."]
          botch: ["{who} rate lourdement son jet {de:subject}.", "{who} tourne son jet {de:subject} au désastre."]
      healthLevels:
        2: [grimace, serre les dents]
        3: [commence à faiblir, accuse le coup]
        4: [chancelle, peine à suivre]
        5: [tient mal sur ses jambes, ne fait plus que se traîner]
        6: [tient à peine debout, est à bout de forces]
      states:
        conditions:
          {
            hindered: "{level}",
            bashing: "",
            lethal: "",
            aggravated: plaies aggravées,
            destroyed: A connu la Mort ultime,
          }
        healthLevels:
          1: Contusionné{actor||e}
          2: Légèrement blessé{actor||e}
          3: Blessé{actor||e}
          4: Gravement blessé{actor||e}
          5: Très diminué{actor||e}
          6: À bout de forces
          7: Hors de combat
      asks:
        prepare: Dites quel sang vous dépensez (attributs, guérison, Célérité) et combien d'actions vous tentez.
        declare: Annoncez votre intention, et sa cible.
        defend: "On vous attaque : dites si vous vous défendez, et comment."
        resolve: Jouez votre action, ou répondez au coup qui vous vise.
