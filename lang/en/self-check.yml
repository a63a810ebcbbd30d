PDA:
  selfCheck:
    name: Self-check
    label: Check the system
    hint: Tries the system in this Foundry, and gives a report to send if something is wrong.
    intro: The check opens every sheet and plays a short fight in each rule set, on temporary documents that it then deletes. It takes about a minute.
    warning: "Run it outside a game: whoever is connected will see its fights go by."
    run: Run the check
    running: Checking. Windows will open and close by themselves.
    passed: Every check passed.
    failed: "Checks that failed: {count}. Please send this report to the system's maintainers."
    report: Report
    copy: Copy the report
