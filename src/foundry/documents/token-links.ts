// What is done to a token reaches its fighter.
import { playCommand } from "../applications/play.ts";
import { onScenes } from "../canvas/guard.ts";
import { numberNamesakes } from "../canvas/roster.ts";
import { sideOfToken } from "../data/combatants.ts";
import { isOver, loadCombat } from "../data/loaded-fight.ts";
import { attachToken, combatantAwaiting } from "../data/roster.ts";
import { write } from "../data/write.ts";
import { isFromNewerRelease } from "../migrations.ts";
import { SYSTEM_ID } from "../system.ts";
import { createQueue } from "../wait.ts";

const inTurn = createQueue();

const openFights = (): Combat[] => game.combats.filter((combat) => !isOver(combat));

/** A fighter who had no token takes the first that is placed for it. */
async function attach(token: TokenDocument): Promise<void> {
  for (const combat of openFights()) {
    const combatant = combatantAwaiting(combat, token);
    if (combatant && !combatant.token) await attachToken(combatant, token);
  }
}

async function followSide(combat: Combat, { id }: Combatant, side: string | undefined): Promise<void> {
  const fighter = loadCombat(combat)?.fight.fighters.find((one) => one.id === id);
  if (fighter && side && side !== fighter.side)
    await playCommand(combat, { type: "setSide", fighter: fighter.id, args: { side } });
}

async function follow(token: TokenDocument, changes: object): Promise<void> {
  for (const combat of game.combats) {
    const combatant = combat.combatants.find((one) => one.token === token);
    if (!combatant) continue;
    if ("hidden" in changes) await write(combatant, { hidden: token.hidden });
    if ("actorLink" in changes) await combatant.setFlag(SYSTEM_ID, "unlinked", !token.actorLink);
    if ("disposition" in changes && !isOver(combat)) await followSide(combat, combatant, sideOfToken(token));
  }
}

/** The GM who made the change writes what follows from it. For a player's, the active GM does. */
function afterChangeBy(userId: string, task: () => Promise<void>): void {
  const isMine = game.users.get(userId)?.isGM ? userId === game.user.id : game.user.isActiveGM;
  if (isMine && !isFromNewerRelease()) void inTurn(async () => onScenes(task));
}

export function watchTokenLinks(): void {
  Hooks.on("createToken", (token, _options, userId) => afterChangeBy(userId, () => attach(token)));
  Hooks.on("updateToken", (token, changes, _options, userId) => afterChangeBy(userId, () => follow(token, changes)));
  Hooks.on("createCombatant", ({ parent, tokenId }, _options, userId) => {
    if (parent && tokenId) afterChangeBy(userId, () => numberNamesakes(parent));
  });
}
