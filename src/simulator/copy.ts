/**
 * Gives fresh copies of plain data, several times faster than `structuredClone`: where the nested objects lie is worked
 * out once, and each copy is then one spread an object.
 */
export function copier<T>(model: T): () => T {
  if (Array.isArray(model)) {
    const items = model.map(copier);
    return () => items.map((copy) => copy()) as T;
  }
  if (typeof model !== "object" || model === null) return () => model;
  const nested = Object.entries(model)
    .filter(([, value]) => typeof value === "object" && value !== null)
    .map(([key, value]) => ({ key: key as keyof T, copy: copier(value as T[keyof T]) }));
  return () => {
    const made: T = { ...model };
    for (const { key, copy } of nested) made[key] = copy();
    return made;
  };
}
