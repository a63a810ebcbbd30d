PDA:
  fields:
    purse: Purse
    price: Price
    traits: The table's traits
  sheet:
    tabs: { label: Pages of the sheet, main: In play, traits: Traits, belongings: Earnings, story: Story }
