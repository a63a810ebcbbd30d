# See packs/guides.yml.
players:
  - fr: Une passe d'armes | Un seul d10 par attaque. Ajouté à votre score, il doit dépasser la défense de la cible, et ce qui dépasse fait mal.
    en: A pass of arms | One d10 an attack. Added to your score, it must beat the target's defence, and the excess hurts.
    steps:
      - icon: gi-sword-brandish
        fr: Choisissez une attitude | En secret. Elle déplace votre potentiel (P) d'un score à l'autre, pour toute la passe.
        en: Choose a stance | In secret. It moves your potential (P) from one score to another, for the whole pass.
      - icon: gi-quill-ink
        fr: Racontez | {moves.describe} joint vos mots à l'action. Le MJ peut la trancher sans aucun dé.
        en: Tell it | {moves.describe} attaches your words to the action. The GM may settle it with no die at all.
      - icon: gi-rolling-dices
        fr: Agissez | Une action chacun, du plus rapide au plus lent. Les blessures suivent toutes seules.
        en: Act | One action each, from quickest to slowest. Wounds follow by themselves.
    table:
      - { fr: Attitude | Rapidité | Attaque | Défense, en: Stance | Speed | Attack | Defence }
      - { fr: Standard | – | – | –, en: Standard | – | – | – }
      - { fr: Offensive | – | +P | −P, en: Offensive | – | +P | −P }
      - { fr: Défensive | – | −P | +P, en: Defensive | – | −P | +P }
      - { fr: Rapide | +P | – | −P, en: Quick | +P | – | −P }
      - { fr: Mouvement | – | Aucune | +P, en: Movement | – | None | +P }
gm:
  - fr: Mener Esteren | Le récit passe avant les dés, et un combat peut tenir en quelques passes.
    en: Running Esteren | The story comes before the dice, and a fight can be over in a few passes.
    steps:
      - icon: gi-hound
        fr: Créez une créature | Cochez {fields.creature.direct} pour saisir ses scores directement, sans Voies ni domaines.
        en: Make a creature | Tick {fields.creature.direct} to enter its scores directly, without Ways or domains.
      - icon: gi-eye-target
        fr: Révélez | Les attitudes se dévoilent ensemble, dès que tout le monde a choisi.
        en: Reveal | Stances are shown together, as soon as everyone has chosen.
      - icon: gi-quill-ink
        fr: Récompensez une belle idée | {moves.narrate} règle une action sans jet, avec ou sans blessures.
        en: Reward a fine idea | {moves.narrate} settles an action without a roll, with or without wounds.
    table:
      - { fr: État | Bon | Moyen | Grave | Critique | Agonie, en: Condition | Good | Okay | Bad | Critical | Agony }
      - { fr: Cases | 5 | 5 | 4 | 4 | 1, en: Boxes | 5 | 5 | 4 | 4 | 1 }
      - { fr: Malus | 0 | 1 | 2 | 3 | Hors de combat, en: Penalty | 0 | 1 | 2 | 3 | Out of the fight }
