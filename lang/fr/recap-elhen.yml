PDA:
  elhen:
    recap:
      drops: { sequentialTurn: links.reply lastGasp }
      links:
        reply: ["Au même instant, {sentence}", "Dans le même souffle, {sentence}"]
      lastGasp:
        unconscious: ["Avant de sombrer, {sentence}", "Juste avant de s'écrouler, {sentence}"]
        needsCare: ["Dans un dernier effort, {sentence}", "Avant de s'effondrer, {sentence}"]
        hit: { death: &dying "Dans un ultime sursaut, {sentence}" }
        injuries: { death: *dying }
      unlinked: { heldBack: "", targetGone: "" }
      figures:
        narratedMishap: ""
        narratedHarm: ""
        knockOut: "{total} min"
        coma: ""
        comaLength: "{days} {days|jour|jours}"
        harm: ""
        reloading: "encore {left} {left|tour|tours}"
      # Only the blow that fells someone says so: another may land on them in the same turn.
      before:
        unconscious:
          hit:
            knockedOut:
              - "{who} assomme {target} {means}."
              - "{who} étend {target} pour le compte, {means}."
            knockedOut_light:
              - "{who} assomme {target} {means}, en lui laissant une blessure légère."
              - "{who} frappe {target}, qui s'écroule, assommé{target||e} et légèrement blessé{target||e}."
        needsCare:
          hit:
            coma:
              - "{who} terrasse {target} {means} et {target|le|la} plonge dans le coma."
              - "{who} porte un coup terrible {à:target}, qui sombre dans le coma."
      events:
        missed:
          - "{who} tente d'atteindre {target} {means}, en vain."
          - "{who} s'en prend {à:target}, mais {target|le|la} manque."
          - "{who} vise {target}, mais son coup se perd dans le vide."
          - "{who} attaque {target} sans parvenir à {target|le|la} toucher."
        fumbled:
          - "{who} croit tenir {target}, et manque lamentablement son coup."
          - "{who} attaque {target} avec une maladresse qui pourrait lui coûter cher."
          - "{who} vise {target}, trébuche et manque le but de très loin."
        dodged:
          - "{who} croit toucher {target} {means}, mais {target|celui-ci|celle-ci} se dérobe."
          - "{who} ajuste bien son coup, {que:target} esquive au dernier moment."
          - "{who} fond sur {target}, qui l'évite d'un pas de côté."
        threatens:
          - "{who} va toucher {target} {means}, à moins d'une esquive."
          - "{who} attaque {target} {means} : il va falloir esquiver."
        heldBack: ["{who} renonce à attaquer {target}.", "{who} retient le coup destiné {à:target}."]
        targetGone: ["{who} attaque là où il n'y a plus personne.", "{who} ne trouve plus son adversaire."]
        hit:
          nothing:
            - "{who} touche {target} {means}, sans lui faire le moindre mal."
            - "{who} atteint {target}, qui ne bronche même pas."
          scratch:
            - "{who} érafle {target} {means}."
            - "{who} touche {target}, qui s'en tire avec une égratignure."
            - "{who} ne fait qu'effleurer {target} {means}."
          dazed:
            - "{who} bouscule {target} {means} et {target|le|la} laisse un instant étourdi{target||e}."
            - "{who} touche {target}, qui secoue la tête, légèrement sonné{target||e}."
          stunned:
            - "{who} sonne {target} {means}."
            - "{who} cueille {target} {means} : {target|le|la} voilà qui titube, sonné{target||e}."
          knockedOut: "{who} frappe durement {target} {means}."
          knockedOut_light: "{who} frappe durement {target} {means}, et {target|le|la} blesse légèrement."
          light:
            - "{who} blesse légèrement {target} {means}."
            - "{who} trouve l'ouverture et inflige {à:target} une blessure légère."
            - "{who} atteint {target} {means} : le sang coule, mais la plaie est légère."
          serious:
            - "{who} blesse gravement {target} {means}."
            - "{who} vise juste, et {target} chancelle, gravement blessé{target||e}."
            - "{who} touche {target} de plein fouet : la blessure est grave."
          coma: "{who} porte un coup terrible {à:target}."
          death:
            - "{who} tue {target} net, {means}."
            - "{who} atteint {target} {means} : {target|il|elle} tombe, raide mort{target||e}."
        became:
          knockedOut:
            ["{who} s'écroule : c'est le coup de trop.", "{who} était déjà sonné{actor||e}, et tourne de l'œil."]
          serious:
            - "À force de plaies, {actor|le|la} voilà gravement atteint{actor||e}."
            - "Les blessures s'accumulent, et son état devient grave."
          coma:
            - "{who} n'y résiste pas, et sombre dans le coma."
            - "{who} était déjà mal en point, et tombe dans le coma."
        needsCare:
          - "Il faudra {actor|le|la} soigner dans l'heure."
          - "{who} risque d'y rester si personne ne {actor|le|la} soigne dans l'heure."
          - Sa vie ne tient plus qu'à un fil.
        unconscious:
          - "{who} reste au sol, sans connaissance."
          - "{who} mettra un moment à revenir à {actor|lui|elle}."
        comaLength: "Son coma durera {days|un jour|plusieurs jours}."
        reloading: ["{who} s'affaire à recharger.", "{who} n'a pas fini de recharger."]
        reloaded: ["{who} achève de recharger.", "{who} recharge, et se tient prêt{actor||e} à tirer."]
      states:
        conditions:
          knockedOutFor: Assommé{actor||e}
          comaFor: Dans le coma
          comaDeadline: Dans un coma à soigner d'urgence
          serious: Gravement blessé{actor||e}
          light: "{count|une blessure légère|des blessures légères}"
          scratches: "{count|une égratignure|des égratignures}"
      asks:
        declare: Dites si vous attaquez (qui, et avec quelle arme), si vous esquivez, si vous rechargez ou si vous tentez autre chose.
        resolve: Lancez les dés de l'action que vous avez déclarée.
