# A chair, a grip, an item handed over, a vampire's meal.
PDA:
  moves:
    improvise: Improviser
    seize: Empoigner
    breakFree: Se dégager
    letGo: Lâcher prise
    handOver: Passer un objet
  improvising:
    how: Que faire
    ways:
      attack: Frapper avec ce qui traîne
      seize: Empoigner quelqu'un
      handOver: Passer un objet
    with: Avec quoi (chaise, chope…)
    heft: Poids
    hefts: { light: Léger, solid: Moyen, heavy: Lourd }
    thrown: Lancer l'objet
    object: arme de fortune
    seizes: empoigne {target}
    struggles: se débat
  giving:
    item: Objet
    intent: passe un objet {à:target}
  events:
    handedOver: "{actor} passe un objet {à:target} ({gift})."
    seize:
      won: "{actor} empoigne {target}, et {target|le|la} tient."
      lost: "{actor} tente d'empoigner {target}, qui lui échappe."
    breakFree:
      grip:
        won: "{actor} se dégage de la prise {de:target}."
        lost: "{actor} se débat, mais {target} tient bon."
      bonds:
        won: "{actor} se dégage."
        lost: "{actor} se débat en vain."
    letGo: "{actor} lâche {target}."
  recap:
    events:
      handedOver: "{who} passe un objet {à:target} ({gift})."
      gave: "{who} fait un don {à:target} ({gift})."
      seize:
        won:
          [
            "{who} empoigne {target} et ne {target|le|la} lâche plus.",
            "{who} se jette sur {target} et {target|le|la} ceinture.",
          ]
        lost:
          ["{who} tente d'empoigner {target}, qui lui échappe.", "{who} se jette sur {target} sans trouver de prise."]
      breakFree:
        grip:
          won: ["{who} s'arrache à la prise {de:target}.", "{who} fait lâcher prise {à:target}."]
          lost: ["{who} se débat, mais {target} tient bon.", "{who} tente en vain d'échapper {à:target}."]
        bonds:
          won: "{who} parvient à se dégager."
          lost: "{who} se débat en vain."
      letGo: "{who} lâche {target}."
  rules:
    handOver: Passer un objet prend une action, au contact. Une arme arrive en main ; une armure reste à enfiler.
    seizing: Empoigner ou se dégager prend une action, et se règle par un jet opposé. La prise cesse si celui qui tient tombe ou ne peut plus agir, ou si l'un des deux est déplacé.
  refusals:
    alreadyHeld: "{target} est déjà tenu{target||e}."
    alreadyHolds: "{actor} tient déjà {target}."
    holdsNobody: "{actor} ne tient personne."
    notHeld: Rien ne retient {actor}.
  elhen:
    means: { athletics: "à distance ({weapon})" }
  vampire:
    moves: { feed: Se nourrir }
    improvising: { ways: { feed: Se nourrir } }
    feeding:
      victim: Victime
      points: Points de sang
      note: Un mortel subit un niveau de dégâts létaux par point bu.
      intent: mord {target}
      loss: "{count} {count|point|points} de sang en moins"
    events:
      fed: "{actor} boit {count} {count|point|points} du sang {de:target}."
      lostBlood: "{actor} perd {count} {count|point|points} de sang."
    recap:
      events:
        fed: ["{who} plante ses crocs dans la gorge {de:target}, et boit.", "{who} s'abreuve au cou {de:target}."]
        lostBlood: "{who} perd de son sang."
      figures: { fed: "{count} {count|point|points} de sang" }
    rules:
      feeding: En combat, un vampire boit trois points par action au plus, sur une victime tenue, à terre, incapable d'agir ou consentante. Un mortel subit un niveau létal par point.
    refusals:
      drained: "{target} n'a plus de sang à donner."
      feedsTooFast: En combat, on boit {limit} points de sang par action au plus.
      notVampire: "{actor} n'est pas {actor|un|une} vampire."
      sated: La réserve de sang {de:actor} est pleine.
      victimResists: "{target} ne se laisse pas faire : il faut d'abord l'empoigner."
