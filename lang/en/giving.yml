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
    money: "{count} {unit}"
    waits: It is on its way. {name} will get it as soon as their player or the GM logs in.
  selling:
    sell: Sell
    title: "Sell: {name}"
    each: Price of each
    worth: Worth {coins}
  settings:
    currency:
      name: Currency
      hint: "Its name in the singular, then in the plural: “crown / crowns”. With no name, money is counted in coins."
  events:
    looted: "{actor} takes a share of the loot: {gift}."
    sold: "{actor} parts with {item} for nothing."
    soldFor: "{actor} sells {item} for {coins}."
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
