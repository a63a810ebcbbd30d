import { showTracker } from "./fight.ts";
import { ready } from "./table.ts";

/** Presses a button for any command, as the tracker would draw it, `clicks` times. Resolves once it is answered. */
export function command(page, sent: object, clicks = 1) {
  return page.evaluate(
    async ([json, clicks]) => {
      await practiceTable.catchUp();
      const buttons = Array.from({ length: clicks }, () => {
        const button = document.querySelector("#combat").appendChild(document.createElement("button"));
        Object.assign(button.dataset, { pda: "play", combat: game.combats.contents[0].id, command: json });
        button.click();
        button.remove();
        return button;
      });
      while (buttons.some(({ ariaBusy }) => ariaBusy)) await new Promise((resolve) => setTimeout(resolve, 10));
    },
    [JSON.stringify(sent), clicks] as const,
  );
}

export function narrate(page, fighter: string, target: string, harm: object, clicks = 1) {
  return command(page, { type: "narrate", fighter, args: { target, harm } }, clicks);
}

/** Combatant ids by name. */
export function fighterIds(gm) {
  return gm.evaluate(() => Object.fromEntries(game.combats.contents[0].combatants.map(({ name, id }) => [name, id])));
}

/** Sends a request that no button would, on the present state unless it says otherwise. Gives the refusal's key. */
export function request(page, instruction: unknown, overrides = {}) {
  return page.evaluate(
    async ([instruction, overrides]) => {
      await practiceTable.catchUp();
      const [combat] = game.combats.contents;
      const { seq, fight } = JSON.parse(combat.system.fight);
      const [id, nonce] = [foundry.utils.randomID(), foundry.utils.randomID()];
      const seen = { seq, round: fight.round, phase: fight.phase };
      return new Promise((resolve) => {
        game.socket.on("system.passe-darmes", ({ reply, refusal }) => reply === nonce && resolve(refusal?.key));
        game.socket.emit("system.passe-darmes", {
          id,
          nonce,
          combat: combat.id,
          seen,
          attempt: 1,
          errand: instruction,
          ...overrides,
        });
      });
    },
    [instruction, overrides],
  );
}

/** Holds back the writes that match, until `release`. `held` and `passed` name the documents written to. */
export function holdWrites({ faults }, matches: (name: string, userId: string) => boolean) {
  const [held, passed] = [[], []];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  faults.holdWrites((write, userId) => {
    const name = write.documentName ?? write.key;
    const isHeld = matches(name, userId);
    (isHeld ? held : passed).push(name);
    return isHeld ? gate : undefined;
  });
  const release = () => {
    faults.holdWrites(() => undefined);
    open();
  };
  return { held, passed, release };
}

export async function reload(page) {
  await page.reload();
  await ready(page);
  await showTracker(page);
}

export function clearWorld(gm) {
  return gm.evaluate(async () => {
    for (const [kind, documents] of [
      [ChatMessage, game.messages],
      [JournalEntry, game.journal],
      [Combat, game.combats],
      [Scene, game.scenes],
      [Actor, game.actors],
    ])
      if (documents.size > 0) await kind.deleteDocuments(documents.map(({ id }) => id));
  });
}

/** The GM plays everyone by default, one click at a time, until `done` or the end of the fight. */
export async function playOn(gm, done: (fight) => unknown) {
  for (;;) {
    const stored = await gm.evaluate(() => ui.combat.render().then(() => game.combats.contents[0].system.fight));
    const { fight } = JSON.parse(stored);
    if (fight.phase === "over" || (await done(fight))) return;
    await gm.evaluate(async () => {
      const button = document.querySelector<HTMLElement>("#combat .pda-next");
      button.click();
      while (button.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 10));
    });
  }
}

export function awaitedNames(page): Promise<string[]> {
  return page.evaluate(() => game.combats.contents[0].awaited.map(({ name }) => name));
}

/** Passes for whoever is awaited in the active fight, as Foundry's own button would, until `name` is in `phase`. */
export function passUntil(gm, name: string, phase: string) {
  return gm.evaluate(
    async ([name, phase]) => {
      const combat = game.combats.active;
      if (combat.round === 0) await combat.startCombat();
      while (combat.phase !== phase || !combat.awaited.some((one) => one.name === name)) await combat.nextTurn();
    },
    [name, phase],
  );
}
