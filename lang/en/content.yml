PDA:
  packs: { guides: Guides, characters: Characters, items: Equipment, players: Players' guide, gm: GM's guide }
  import:
    more: And {count} more.
    errors:
      at: "Row {row}, column “{label}”, value “{text}”: {reason}"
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
      tooManyItems: an imported character carries at most {limit} items.
      tooManyRows: The file has more than {limit} rows. Split it.
      tooManySides: a fight has at most {limit} sides.
      twice: this character already has another value for this field.
    warnings:
      ignoredLine: "Row {row} is ignored: “{text}”."
      unknownColumn: "Row {row}: the column “{label}” is unknown, and is not imported."
      unknownFigure: "Row {row}: for “{name}”, the detail “{text}” is unknown, and is not imported."
      unused: "Row {row}: some values only count once “{label}” is ticked on the sheet."
      unknownItem: "Row {row}: “{name}” is not in the compendium. Check its figures on the sheet."
