# A mission's window, and the words of its recap. Those are described in docs/content.md.
PDA:
  missions:
    title: Missions
    one: Mission
    name: Nom de la mission
    recap: Récit de la mission
    page: Le récit de cette mission se lit avec le bouton « Missions » de l'onglet des acteurs. Supprimer ce journal la supprime.
    none: Le MJ n'a encore ouvert aucune mission.
    current: "{name} (en cours)"
    past: "{name} ({date})"
    whole: Toute la mission
    since: Depuis la dernière publication
    stale: La mission a avancé depuis vos retouches, et ce texte n'en tient pas compte.
    mark: Marquer comme publié
    unmark: Annuler cette publication
    posted: "Dernière publication : {date}."
    unposted: Une fois ce texte sur le forum, marquez-le. Le suivant reprendra là où il s'arrête.
    opening:
      title: Nouvelle mission
      "yes": Ouvrir la mission
      hint: Elle racontera les combats, les jets demandés, les soins et les récompenses à venir. Les joueurs voient son nom.
      closes: "« {name} » sera close. Son récit restera, mais plus rien ne s'y ajoutera."
    renaming: { title: Renommer la mission, "yes": Renommer }
    closing:
      title: Clore la mission
      "yes": Clore
      message: Clore « {name} » ?
      hint: Son récit restera, mais plus rien ne s'y ajoutera. Un combat ou un jet en cours y figurera tel qu'il est à présent.
  refusals:
    missionUnnamed: Donnez un nom à la mission.
  recap:
    mission:
      fight: Le combat
      resumed: "{name} (suite)"
      meanwhile: Entre-temps
      afterwards: Après le combat
      corrected: "Rectificatif : le récit reprend au tour {round}, qui a changé depuis le dernier message."
      undone: "Rectificatif : ce qui a été raconté à partir du tour {round} est annulé."
      request: Jet {de:subject}
      requestResumed: Jet {de:subject} (suite)
      awaited:
        title: Jets attendus
        plain: "{actors} : un jet {de:subject}."
        worded: "{actors} : un jet {de:subject} (« {words} »)."
      nothingYet: Rien à raconter pour l'instant.
      nothingNew: Rien de nouveau depuis la dernière publication.
    untold: { request: { progress: "" } }
    apart: { awarded: "", awardedPlain: "", timePassed: "" }
    figures:
      request: { progress: "total : {total} sur {goal}" }
    together:
      request:
        critical: ["{actors} s'en tirent avec brio.", "{actors} font merveille."]
        success: ["{actors} réussissent.", "{actors} s'en tirent bien."]
        failure: ["{actors} échouent.", "{actors} n'y parviennent pas."]
        fumble: ["{actors} échouent lamentablement.", "{actors} courent au désastre."]
        won: ["{actors} l'emportent sur {opponent}.", "{actors} ont le dessus sur {opponent}."]
        lost: ["{actors} s'inclinent devant {opponent}.", "{actors} ne font pas le poids face {à:opponent}."]
        toiled: ["{actors} unissent leurs efforts.", "{actors} se mettent à l'ouvrage."]
        rolled:
          [
            "{actors} tentent leur chance, sans qu'on en connaisse l'issue.",
            "{actors} s'y essaient, mais le résultat reste secret.",
          ]
      received:
        ["{actors} reçoivent {each|chacun|chacune} {reward}.", "{actors} gagnent {each|chacun|chacune} {reward}."]
    events:
      passageLost: (Un passage illisible est omis.)
      request:
        opened:
          ["Vient un jet {de:subject}.", "Place à un jet {de:subject}.", "La suite se joue sur un jet {de:subject}."]
        resumed: Retour au jet {de:subject}.
        critical: ["{who} s'en tire avec brio.", "{who} fait merveille."]
        success: ["{who} réussit.", "{who} s'en tire bien."]
        failure: ["{who} échoue.", "{who} n'y parvient pas."]
        fumble: ["{who} échoue lamentablement.", "{who} court au désastre."]
        won: ["{who} l'emporte sur {opponent}.", "{who} a le dessus sur {opponent}."]
        lost: ["{who} s'incline devant {opponent}.", "{who} ne fait pas le poids face {à:opponent}."]
        toiled: ["{who} s'attelle à la tâche.", "{who} se met à l'ouvrage."]
        rolled:
          [
            "{who} tente sa chance, sans qu'on en connaisse l'issue.",
            "{who} s'y essaie, mais le résultat reste secret.",
          ]
        passed: ["Cela suffit : le groupe passe l'épreuve.", "Pour le groupe, c'est une réussite."]
        failed: ["Le groupe ne passe pas l'épreuve.", "Pour le groupe, c'est un échec."]
        reached: ["À force de patience, le but est atteint.", "La tâche est menée à bien."]
        missed: ["Peine perdue : le but n'est pas atteint.", "La tâche reste inachevée."]
      looted: ["{who} prend sa part du butin : {gift}.", "{who} ne repart pas les mains vides : {gift}."]
      purseShared: ["On se partage {coins} de butin.", "Le butin, {coins}, est partagé."]
      awarded: ["L'heure est aux récompenses : « {reason} ».", "Une récompense est accordée : « {reason} »."]
      awardedPlain: [L'heure est aux récompenses., Les récompenses suivent.]
      received: ["{who} reçoit {reward}.", "{who} gagne {reward}."]
      experienceGained: "{who} gagne {points} ({reason})."
      experienceSpent: "{who} dépense {points} ({reason})."
      experienceStruck: "{who} voit une ligne rayée de son expérience : {points} ({reason})."
      soldFor: ["{who} vend « {item} » pour {coins}.", "{who} tire {coins} de la vente de « {item} »."]
  esteren:
    recap:
      mission:
        corrected: "Rectificatif : le récit reprend à la passe {round}, qui a changé depuis le dernier message."
        undone: "Rectificatif : ce qui a été raconté à partir de la passe {round} est annulé."
