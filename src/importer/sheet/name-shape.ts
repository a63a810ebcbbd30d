// What a name looks like.
const PARTICLE = /^(?:de|du|des|d|l|le|la|les|dit|dite|of|the|von|van|mac|ap|al|ibn)$/;

/** A title without its subtitle: "Aubin, garde du pont". */
export function nameIn(title: string): string {
  return title.split(/,| [-–—~/•·] | ?[(:]| \p{So}/u)[0]?.trim() || title;
}

export function looksLikeName(title: string): boolean {
  return nameIn(title)
    .split(/[ '’]+/)
    .every((word, rank) => !/^\p{Ll}/u.test(word) || (rank > 0 && PARTICLE.test(word)));
}
