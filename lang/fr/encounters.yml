PDA:
  encounters:
    titled: "{name} — {title}"
