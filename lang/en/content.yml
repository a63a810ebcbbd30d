PDA:
  packs: { guides: Guides, characters: Characters, items: Equipment, players: Players' guide, gm: GM's guide }
  import:
    more: And {count} more.
    errors:
      at: "Row {row}, column “{label}”, value “{text}”: {reason}"
      notExperience: experience is a number of points, such as 12, or 5/23 when some are spent.
      json: This is JSON. Paste the text of the sheet, or choose a CSV file.
      notExported: this cell is not as the export writes it. Empty it to do without.
      noBearer: "these effects are for “{name}”, which this character does not carry."
      longLine: Line {row} is longer than {limit} characters.
      nameless: "Row {row}: the name is missing. Fill in the “Name” column, or add a line “Name: ...”."
      nobody: "No character found. Give a table with a “Name” column, or lines such as “Strength: +2”."
      noNameColumn: "Row {row}: the header has no “Name” column."
      notImage: it must be the path of an image (png, jpg, webp, svg...).
      notText: This file is not text. From a spreadsheet, save it as CSV.
      option: "“{field}” takes one of: {options}."
      pattern: "“{field}” must be a number, or dice such as 1d6+2."
      quotes: "Row {row}: a quotation mark is not closed, or not doubled."
      surplus: "Row {row}: “{text}” lies past the last column. Put quotes around cells that contain the delimiter."
      tooLarge: The file is larger than {limit} MB.
      tooLong: this text is longer than {limit} characters.
      tooManyColumns: The table has more than {limit} columns.
      tooManyInAll: An import holds at most {limit} items, all characters together. Split the file.
      tooMuchKept: The unknown columns would overfill the biographies. Remove those that you do not need, or split the file.
      tooManyItems: an imported character carries at most {limit} items.
      tooManyRows: The file has more than {limit} rows. Split it.
      tooManySides: a fight has at most {limit} sides.
      tooManyValues: These sheets hold more than {limit} values. Split the text.
      twice: this character already has another value for this field.
    warnings:
      ignoredLine: "Row {row} is ignored: “{text}”."
      kept: "{name}: {count} {count|line with no field goes|lines with no field go} to the biography (“{text}”)."
      likeItem: "Row {row}: “{name}” takes the figures of “{known}”."
      otherCoins: "Row {row}: the purse counts one kind of coin. “{text}” goes to the biography."
      unknownColumn: "Row {row}: the column “{label}” is unknown, and goes to the biography."
      unknownFigure: "Row {row}: for “{name}”, the detail “{text}” is not understood, and goes to the biography."
      noTrait: "{name}: no trait was recognised, and all keep their defaults. Is the rule set the right one?"
      unnamed: "Row {row}: this character has no name, and is called “{name}” for now."
      unreadValue: "Row {row}: “{text}” is not a possible value for “{label}”, and goes to the biography."
      unused: "Row {row}: some values only count once “{label}” is ticked on the sheet."
      unknownItem: "Row {row}: “{name}” is not in the compendium. Check its figures on the sheet."
    questions:
      background: "Row {row}: does “{text}” give a rank, or the dots of a background? The rank is:"
      carried: "Row {row}: what does “{text}” give?"
      experience: "Row {row}: with “{text}” for experience, how many points are left to spend?"
      raised: "Row {row}: in “{text}”, which is the lasting value?"
      spelling: "Row {row}: what is meant by “{text}”?"
      split: "Row {row}: what begins at “{text}”?"
      twice: "Row {row}: “{label}” already has a value, on row {line}. Which is right?"
    answers:
      newCharacter: Another character
      sameCharacter: A part of the same sheet
      carried: Equipment
      onlyText: Only text
    assumed: "{question} Taken as “{chosen}”, rather than “{other}”."
    toSettle: For you to settle
    kept: "In the biography, for want of a field: {count} {count|line|lines}"
    correct: Correct
    correctOne: Correct {name}
    addValue: Another value...
    split: Split before row...
    splitLine: "{row}: {text}"
    merge: Merge with the previous
    reset: Undo my corrections
    button: Import
    title: Import characters
    file: A CSV or text file
    chooseFile: Choose a file...
    paste: Or paste sheets from a forum or a wiki, or cells from a spreadsheet
    hint: A table has one character a row, and columns named as on the sheet. Only the “Name” column is required. Nothing is created until you accept the preview.
    preview: Preview
    refused: To fix before importing
    playerCharacter: PC
    fight: Set up a fight between these sides
    accept: Create {count} {count|character|characters}
    folder: Imported characters
    done: "{count} {count|character|characters} created."
  export:
    button: Export
    title: Export characters
    tickAll: Tick or untick all
    hint: The file opens in a spreadsheet, and imports again without the formatting of texts or the pictures of items. With no character, it is a form to fill in.
    save: Save the CSV file
    leftOut:
      all: "The file leaves out {list}."
      more: "{count} more"
      description: "the description of “{name}” ({owner})"
      effect: "the effect “{name}” ({owner})"
      experience: "the experience of {owner}, whose log is too long"
      item: "the item “{name}” ({owner})"
  welcome:
    title: Welcome to Passe d'Armes
    question: What does your table play?
    lead: Each rule set has a demo fight, with four characters ready to hand to the players.
    handedTo: for
    current: This world's rules
    demo: Play the demo fight
    choose: Choose without a fight
    all: Keep every rule set
    later: This window opens again from the settings. Import your own characters from the Actors tab.
    menu:
      { name: Welcome, label: Open the welcome window, hint: "The choice of rule set, the demo fights and the guides." }
  elhen:
    importExample: "Aubrey\nStrength: +1, Agility: 0\nWeapon: Sword"
  skirmish:
    importExample: "Eleanor\nStrength: 6, Agility: 6, HP: 24\nWeapon: Sword"
  vampire:
    importExample: "Aymeric\nStrength: 3, Dexterity: 3, Melee: 4\nWeapon: Sword"
  esteren:
    importExample: "Aodren\nCombativeness: 4, Close combat: 5\nWeapon: Longsword"
