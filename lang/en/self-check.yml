PDA:
  selfCheck:
    name: Self-check
    label: Check the system
    hint: Tries the system in this Foundry, and gives a report to send if something is wrong.
    intro: The check opens every sheet and plays a short fight in each rule set, on temporary documents that it then deletes. It takes about a minute.
    warning: "Run it outside a game: whoever is connected will see its fights go by. It tries the most with a player online and a map that has a token on view."
    run: Run the check
    running: Checking. Windows will open and close by themselves, and some refusals are provoked on purpose.
    notice: "Self-check: <trial> of a notification."
    passed: No check failed.
    untried: "Checks not tried: {count}. The report says what each needs."
    failed: "Checks that failed: {count}. Please send this report to the system's maintainers."
    report: Report
    copy: Copy the report
