PDA:
  skirmish:
    recap:
      duelFooting: ", mais le duel reprend aussitôt"
      harms:
        { loss: une blessure, healing: des soins, chipped: un coup dans l'armure, cracked: un rude coup dans l'armure }
      untold: { through: "", ripostes: "", countered: { nothing: "" }, riposte: { unarmed: "" } }
      figures:
        through: "dégâts {damage}, armure {absorption}"
        struck: { wound: "−{loss} pv", deep: "−{loss} pv" }
        riposte: { wound: "−{loss} pv", deep: "−{loss} pv" }
        chipped: "absorption {left}"
        cracked: "absorption {left}"
        lost: "−{loss} pv"
        healed: "+{healing} pv"
        duelWon: +1 en Éloquence
        treated: "+{healing} pv"
        repaired: "absorption {absorption}"
        healing: ""
        damage: ""
        wound: ""
        counter: ""
        duel: ""
      brief:
        harms: { loss: "−{loss} pv", healing: "+{healing} pv", chipped: armure ébréchée, cracked: armure fendue }
      given:
        harms: { healing: { narratedHarm: "{who} vient en aide {à:target}, qui reçoit {harm}." } }
      unlinked: { castOn: "", trophies: "", clash: { both: "" } }
      prelude: { clash: { one: "", both: "" } }
      outcome: { duelWon: "", duelFatal: "", duelBroken: "", trophies: "" }
      apart: { accepted: "", battleOver: "", wonDespite: { battleOver: "" }, clash: { one: "", both: "" } }
      lastGasp: { died: ["Dans un ultime sursaut, {sentence}", "Avant de tomber, {sentence}"] }
      after:
        words: { narratedHarm: &receives "{target} reçoit {harm}.", narratedMishap: *receives, event: "" }
        castOn: { harmSet: *receives, spared: "{target} est épargné{target||e}." }
        ripostes:
          harmSet: "{who} riposte, et {target} reçoit {harm}."
          spared: "{who} riposte, mais {target} est épargné{target||e}."
      events:
        narratedHarm: "{who} s'en prend {à:target}, qui reçoit {harm}."
        narratedMishap: "{who} reçoit {harm}."
        harmSet: "{who} touche {target}, qui reçoit {harm}."
        harmSetSelf: "{who} reçoit {harm}."
        wonDespite:
          battleOver: "Duel mis à part, la victoire revient {side}."
        missed:
          - "{who} tente d'atteindre {target} {means}, en vain."
          - "{who} s'en prend {à:target}, mais {target|le|la} manque."
          - "{who} attaque {target}, mais son coup se perd dans le vide."
        struck:
          absorbed:
            - "{who} touche {target} {means}, sans lui faire de mal."
            - "{who} atteint {target}, qui encaisse sans broncher."
          wound:
            - "{who} blesse {target} {means}."
            - "{who} trouve l'ouverture et touche {target}."
            - "{who} atteint {target} {means}, et fait couler le sang."
            - "{who} porte {à:target} un coup qui fait mouche."
          deep:
            - "{who} blesse profondément {target} {means}."
            - "{who} trouve le défaut de la garde {de:target} et lui porte un coup terrible."
        riposte:
          absorbed: ["{who} riposte, sans faire de mal {à:target}.", "La riposte {de:actor} reste sans effet."]
          wound:
            - "{who} riposte aussitôt et blesse {target}."
            - "La riposte {de:actor} ne se fait pas attendre, et {target} est touché{target||e}."
          deep:
            - "{who} riposte {means}, et blesse profondément {target}."
            - "La riposte {de:actor} est terrible, et {target} la reçoit de plein fouet."
        unreadable: ["{who} frappe {target}, sans effet.", "{who} touche {target} sans lui faire de mal."]
        countered:
          blocked: "{who} bouscule {target}, qui n'a pas la place de reculer."
          prone:
            - "{who} réplique en jetant {target} à terre{sequel}."
            - "{who} envoie {target} au sol d'un croc-en-jambe{sequel}."
          pushed:
            - "{who} repousse {target} sans ménagement{sequel}."
            - "{who} fait reculer {target} d'une bourrade{sequel}."
        chipped: ["{who} y laisse un éclat de son armure.", "Le choc entame l'armure {de:actor}."]
        cracked: ["{who} sent son armure se fendre.", "Sous le choc, l'armure {de:actor} cède à moitié."]
        fell:
          - "{who} s'écroule, hors de combat."
          - "{who} n'y résiste pas, et mord la poussière."
          - "{who} tombe et ne se relève pas."
        died: ["{who} s'effondre, mort{actor||e}.", "{who} rend son dernier souffle."]
        stood: ["{who} se relève.", "{who} se remet sur pied."]
        moved: ["{who} change de position.", "{who} se déplace de quelques pas."]
        jumped: ["{who} bondit.", "{who} prend son élan et saute."]
        closedIn: ["{who} revient au contact.", "{who} repart à l'assaut."]
        cast: ["{who} lance un sort.", "{who} fait appel à la magie."]
        castOn: ["{who} lance un sort sur {target}.", "{who} tourne sa magie vers {target}."]
        event: ["{who} est pris{actor||e} dans un coup du sort.", "{who} voit le destin s'en mêler."]
        lost: ["{target} en sort blessé{target||e}.", "{target} accuse le coup."]
        healed: ["{target} reprend des forces.", "Les plaies {de:target} se referment."]
        harm: "{target} reçoit {harm}."
        repaired: "{who} remet son armure en état."
        rallied: ["{who} trouve les mots qui galvanisent.", "{who} lance un cri de ralliement."]
        unheard:
          - "{who} harangue les siens, mais sa voix se perd dans le fracas."
          - "{who} tente un geste héroïque, que personne ne remarque."
        inspired:
          first:
            - "{who} galvanise les siens, qui prennent l'ennemi de vitesse."
            - "{who} donne le signal, et tous s'élancent avant l'ennemi."
          riposte:
            - "{who} galvanise les siens, prêts à rendre coup pour coup."
            - "{who} lance un cri de ralliement : aucun coup ne restera sans réponse."
          strength:
            - "{who} galvanise les siens, qui sentent leurs forces grandir."
            - "{who} montre l'exemple, et tous redoublent de vigueur."
        accepted:
          - "{who} défie {target}, qui accepte : on s'écarte, le duel commence."
          - "{who} provoque {target} en duel. Le défi est relevé, et nul ne peut plus s'en mêler."
        spurned: ["{who} défie {target}, qui lui rit au nez.", "{who} provoque {target}, et n'obtient que du mépris."]
        clash:
          one: ["{who} prend {target} de vitesse.", "{who} devance {target} d'un souffle."]
          both:
            - "{actor} et {target} s'élancent en même temps."
            - "{actor} et {target} frappent au même instant."
            - "{actor} et {target} se jettent ensemble à l'assaut."
        battleOver:
          - "La bataille s'achève, mais {actor} et {target} n'en ont pas fini."
          - "Autour {de:actor} et {de:target}, les armes se taisent : il ne reste que leur duel."
        duelWon:
          ["{actor} remporte son duel, et son renom grandit.", "{actor} sort du duel auréolé{actor||e} de gloire."]
        duelFatal:
          - "{actor} et {target} tombent ensemble : le duel n'a pas de vainqueur."
          - Le duel n'a fait que des morts.
        duelBroken: ["Le duel entre {actor} et {target} tourne court.", "Le duel s'interrompt, sans vainqueur."]
        duelDrawn:
          - "À bout de souffle, {actor} et {target} en restent là : nul ne l'emporte."
          - "Ni {actor} ni {target} ne cède, et le duel s'achève sur une égalité."
        trophies:
          - "{who} prélève sur {target} {items|son trophée|ses trophées} : {items}."
          - "{who} dépouille {target}, et emporte {items|un trophée|des trophées} : {items}."
      states:
        conditions: { hurt: "Blessé{actor||e}" }
      asks:
        heroic: Dites si l'un de vous tente une action héroïque, puis annoncez deux actions simples ou une longue.
        actions: Annoncez deux actions simples ou une longue, et leurs cibles.
        special: "Le duel continue : jouez votre échange."
