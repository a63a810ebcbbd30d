PDA:
  fields:
    purse: Purse
    price: Price
    natural: Natural
    traits: The table's traits
  sheet:
    tabs: { label: Pages of the sheet, main: In play, traits: Traits, belongings: Earnings, story: Story }
  invalid:
    track: "“{field}” takes a penalty from 0 to 20 for each level, and 50 levels at most, Incapacitated included: for example 0, 0, 1, 1, 3."
  traits:
    menu:
      name: The table's traits
      label: Define traits…
      hint: Add what the sheets lack, such as a clan, a virtue or a sanity gauge.
    hint: These traits are on every sheet of this game. A rating or a gauge can be rolled, and changed by effects; a gauge can also pay for a power.
    limits: At most {definitions} traits a game. A number runs from 0 to {value}; a text has at most {text} characters.
    fields: { group: Group name, label: Name, kind: Kind, max: Maximum, initial: Starts at }
    kinds: { text: Text, rating: Rating, gauge: Gauge }
    addTrait: Add a trait
    addGroup: New group
    offered: "Ready-made groups:"
    up: Move up
    down: Move down
    remove: Remove
    none: A clan, a virtue, a gauge… Add to the sheets what your table lacks. Players will see this tab only then.
    ungrouped: Other
    excess: This value is above the maximum. It counts as it is until you change it.
    withEffects: "{total} with effects"
    inUse: Some sheets are concerned
    more: "{who} and {more} {more|other|others}"
    consequences:
      removed: This trait is removed. Its values stay on the sheets, set aside.
      notANumber: These texts are not numbers. Each stays aside on its sheet until a number replaces it.
      aboveMax: These values are above the new maximum. They count as they are, flagged on the sheet.
      initial: These sheets still have the starting value. They will take the new one.
    nothingErased: No value that was entered is erased.
    setAside:
      title: Values set aside
      hint: Their trait was removed, or now takes a number. They no longer count, but they stay here.
      restore: Restore the trait
  refusals:
    traits:
      unnamed: The trait “{id}” has lost its name. Give it one, or remove it.
      builtIn: This game already rolls “{label}”. Give your trait another name.
      twice: Two traits are named “{label}”.
      initialAboveMax: “{label}” starts above its maximum.
      invalid: "{label}: {reason}"
      tooMany: A game has at most {limit} traits.
      lost: “{label}” is no longer a rating or a gauge at this table.
  vampire:
    startingTraits:
      groups: { lineage: Lineage, road: Road, virtues: Virtues, backgrounds: Backgrounds }
      labels:
        clan: Clan
        sire: Sire
        road: Road
        roadRating: Road rating
        conscience: Conscience
        selfControl: Self-control
        courage: Courage
        allies: Allies
        contacts: Contacts
        herd: Herd
        influence: Influence
        resources: Resources
        retainers: Retainers
        status: Status
  esteren:
    startingTraits:
      groups: { sanity: Sanity, survival: Survival }
      labels:
        resistance: Mental resistance
        trauma: Trauma
        hardening: Hardening
        disorder: Disorder
        survival: Survival points
