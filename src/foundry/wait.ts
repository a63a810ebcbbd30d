const POLL_MS = 50;

export function pause(ms = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Waits until something holds, and gives up quietly after about `mostMs`. */
export async function waitUntil(holds: () => unknown, mostMs: number): Promise<void> {
  for (let waited = 0; waited < mostMs && !holds(); waited += POLL_MS) await pause(POLL_MS);
}

/** Runs tasks one at a time, in order. A failure reaches its own caller only. */
export function createQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
