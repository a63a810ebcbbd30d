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
    waits: C'est parti. {name} le recevra dès que son joueur ou le MJ se connectera.
  events:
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
