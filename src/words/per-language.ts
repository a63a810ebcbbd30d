/** Builds one of `Intl`'s formatters once for each language: building one costs far more than using it. */
export function perLanguage<T>(create: (lang: string) => T): (lang: string) => T {
  const built = new Map<string, T>();
  return (lang) => {
    const one = built.get(lang) ?? create(lang);
    built.set(lang, one);
    return one;
  };
}
