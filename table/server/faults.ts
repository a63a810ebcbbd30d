import type { Write } from "../common/protocol.ts";

/** Gives what a write must wait for, if anything. */
type Hold = (write: Write, userId: string) => Promise<unknown> | undefined;

interface Drop {
  left: number;
  matches: (payload: unknown, senderId: string) => boolean;
}

/** What a bad network does, on demand. Tests set the faults; the hub asks `copiesOf`, `holdOn` and `cutsAfterWrite`. */
export class Faults {
  messageDelay = 0;
  writeDelay = 0;
  /** By user, how long all that they send or receive is on its way. `reset` leaves it, or messages would cross. */
  readonly lags = new Map<string, number>();
  holdOn: Hold = () => undefined;
  #copies = 1;
  #drop: Drop | undefined;
  #cuts = new Map<string, number>();

  /** Delivers every socket message `copies` times. */
  repeatMessages(copies = 2): void {
    this.#copies = copies;
  }

  delayMessages(milliseconds: number): void {
    this.messageDelay = milliseconds;
  }

  /** Loses the next `count` socket messages that match. */
  dropMessages(count = 1, matches: Drop["matches"] = () => true): void {
    this.#drop = { left: count, matches };
  }

  delayWrites(milliseconds: number): void {
    this.writeDelay = milliseconds;
  }

  /** Holds some writes back while the others overtake them. One whose sender is cut off meanwhile never lands. */
  holdWrites(hold: Hold): void {
    this.holdOn = hold;
  }

  /** Lets the user write `count` more times, then cuts the connection that wrote last, before it hears back. */
  cutAfterWrites(userId: string, count: number): void {
    this.#cuts.set(userId, count);
  }

  reset(): void {
    this.messageDelay = this.writeDelay = 0;
    this.holdOn = () => undefined;
    this.#copies = 1;
    this.#drop = undefined;
    this.#cuts.clear();
  }

  copiesOf(payload: unknown, senderId: string): number {
    if (!this.#drop?.left || !this.#drop.matches(payload, senderId)) return this.#copies;
    this.#drop.left -= 1;
    return 0;
  }

  /** Counts one write, and says whether it is the one that cuts the connection. */
  cutsAfterWrite(userId: string): boolean {
    const left = this.#cuts.get(userId);
    if (!left) return false;
    this.#cuts.set(userId, left - 1);
    return left === 1;
  }
}
