// An improvised weapon is no item. All that there is to it is in its id, which a declaration or a blow keeps like any other.

export const HEFTS = ["light", "solid", "heavy"] as const;
export type Heft = (typeof HEFTS)[number];

export const NAME_LENGTH = 60;
/** In metres. */
const THROW = 10;

export interface Improvised {
  name: string;
  heft: Heft;
  thrown: boolean;
}

export function improvisedId({ name, heft, thrown }: Improvised): string {
  return `~${heft}~${thrown ? "thrown" : "held"}~${name}`;
}

export function readImprovised(id: string | undefined): Improvised | undefined {
  if (!id?.startsWith("~")) return undefined;
  const [, word, grip, ...name] = id.split("~");
  const heft = HEFTS.find((one) => one === word);
  return heft && { name: name.join("~"), heft, thrown: grip === "thrown" };
}

/** The weapon that an id stands for, given what its rule set makes of a heft and a throw. */
export function improvisedWeapon<Fields>(
  id: string | undefined,
  fieldsOf: (heft: Heft, thrown: boolean) => Fields,
): (Fields & { id: string; type: "weapon"; name: string; range: number }) | undefined {
  const read = readImprovised(id);
  if (!id || !read) return undefined;
  return { ...fieldsOf(read.heft, read.thrown), id, type: "weapon", name: read.name, range: read.thrown ? THROW : 0 };
}
