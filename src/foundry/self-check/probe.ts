/** A check passes unless it throws. Its name is the one in docs/foundry-api.md. */
export type Checks = Record<string, () => unknown>;

/** An expectation of ours, as against an error that the host threw. */
export class Unmet extends Error {}

const POLL_MS = 50;
const POLLS = 200;

/** `what` should hold. It goes into the report, which is in English for whoever mends the system. */
export function expect<T>(value: T, what: string): NonNullable<T> {
  if (!value) throw new Unmet(`expected ${what}`);
  return value;
}

/** The same, for what the host does a moment later. */
export async function eventually<T>(read: () => T, what: string): Promise<NonNullable<T>> {
  for (let poll = 0; poll < POLLS && !read(); poll++) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return expect(read(), what);
}
