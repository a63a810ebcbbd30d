# Items and coins that change hands.
PDA:
  giving:
    button: Donner à…
    give: Donner
    itemTitle: "Donner : {name}"
    coinsTitle: Donner de l'argent
    to: À qui
    amount: Somme
    most: "{name} en a {count}."
    stack: "{name} × {count}"
    coins: "{count} {count|pièce|pièces}"
    money: "{count} {unit}"
    waits: C'est parti. {name} le recevra dès que son joueur ou le MJ se connectera.
  selling:
    sell: Vendre
    title: "Vendre : {name}"
    each: Prix à l'unité
    worth: Vaut {coins}
  settings:
    currency:
      name: Monnaie
      hint: "Son nom au singulier, puis au pluriel : « écu / écus ». Sans nom, on compte en pièces."
  events:
    looted: "{actor} prend sa part du butin : {gift}."
    sold: "{actor} cède « {item} » pour rien."
    soldFor: "{actor} vend « {item} » pour {coins}."
    gave: "{actor} donne {à:target} : {gift}."
  refusals:
    emptyPurse: La bourse est vide.
    foreignReceiver: "{name} appartient à un autre jeu."
    giftToSelf: On ne se donne rien à soi-même.
    noReceiver: Il n'y a personne à qui donner.
    notEnoughCoins: La bourse ne contient que {coins}.
    notEnoughGoods: "« {name} » : il n'en reste que {count}."
    notGoods: "« {name} » ne peut pas se donner."
    purseFull: La bourse {de:name} ne peut pas en contenir autant.
