# Items and coins that change hands.
PDA:
  giving:
    button: Give to…
    give: Give
    itemTitle: "Give: {name}"
    coinsTitle: Give money
    to: To whom
    amount: Amount
    most: "{name} has {count}."
    stack: "{name} × {count}"
    coins: "{count} {count|coin|coins}"
    waits: It is on its way. {name} will get it as soon as their player or the GM logs in.
  events:
    gave: "{actor} gives {target}: {gift}."
  refusals:
    emptyPurse: The purse is empty.
    foreignReceiver: "{name} belongs to another game."
    giftToSelf: Nobody gives to themselves.
    noReceiver: There is nobody to give to.
    notEnoughCoins: The purse holds only {coins}.
    notEnoughGoods: "“{name}”: only {count} left."
    notGoods: "“{name}” cannot be given."
    purseFull: "{name}'s purse cannot hold that much."
