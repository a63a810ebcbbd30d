/** A document id that depends only on its parts, so that creating the same thing twice cannot make two. */
export function derivedId(...parts: (string | number | null)[]): string {
  const text = parts.join("\n");
  const hash = (seed: number): string => {
    let value = seed;
    for (let i = 0; i < text.length; i++) {
      value = Math.imul(value ^ text.charCodeAt(i), 0x5bd1e995);
      value ^= value >>> 15;
    }
    return (value >>> 0).toString(36).padStart(6, "0").slice(-6);
  };
  return [0x811c9dc5, 0x9e3779b9, 0x7f4a7c15].map(hash).join("").slice(0, 16);
}
