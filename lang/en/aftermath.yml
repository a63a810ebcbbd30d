PDA:
  aftermath:
    rest: Care and rest
    story: Recap
    edit: Edit and copy
    spoils: The fate of the fallen
    wounded: Care and repairs
    nobody: Nobody needs care.
    copiesHint: To keep a copy, move its sheet out of this folder.
    clear: Close and delete the copies
    clearWarning: "{names|This sheet|These sheets} will be deleted for good, with {names|its|their} equipment: {names}."
    time: Let time pass
    duration: Duration
    units: { minute: minutes, hour: hours, day: days, week: weeks }
    timeHint: The world's clock moves on for everyone who is not fighting.
    stillFighting: "{names} {names|is|are} still in a running fight, and {names|gains|gain} nothing by it."
    durations:
      minute: "{count} {count|minute|minutes}"
      hour: "{count} {count|hour|hours}"
      day: "{count} {count|day|days}"
      week: "{count} {count|week|weeks}"
  loot:
    title: Loot
    taker: For
    hint: A click on an item hands it to the chosen hero.
    all: All the items
    share: Share {coins}
    shareYes: Share
    among: Equally among
    odd: What does not divide goes to the first on the list.
  events:
    timePassed: "Time passes: {duration}."
  elhen:
    aftermath:
      timeHint: The knocked out come round. Wounds heal only once treated, and a coma needs care within the hour.
  esteren:
    aftermath:
      timeHint: The world's clock moves on, but only care clears wounds.
  skirmish:
    aftermath:
      repair: "Repair: {item}"
      timeHint: The world's clock moves on, but only care restores hit points.
  vampire:
    aftermath:
      heal: Heal with blood
      timeHint: Attributes raised with blood fall back when an hour passes at once. Time alone clears no wound.
