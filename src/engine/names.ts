/** Orders names as people type them: it gives 0 for two that differ only in case or accents. */
export const compareNames: (one: string, other: string) => number = new Intl.Collator("fr", { sensitivity: "base" })
  .compare;
