// What takes another user.
import { write } from "../../data/write.ts";
import { hasAnyoneComeOrGone, heard, sendPing, type Pong } from "../pings.ts";
import { eventually, expect, expectFrom, need, type Checks } from "./probe.ts";
import { hero } from "./scratch.ts";

function askPlayer(): Promise<Pong> {
  const { id } = need(
    game.users.find(({ active, isGM }) => active && !isGM),
    "a player online",
  );
  sendPing();
  return eventually(() => heard.pongs.get(id), "an answer under the player's id");
}

export function anyPlayer(): User.Stored {
  return need(
    game.users.find(({ isGM }) => !isGM),
    "a player in the world",
  );
}

export const USER_CHECKS: Checks = {
  async socket() {
    expectFrom("The sender's id that game.socket.on gave the player", (await askPlayer()).asker, game.user.id);
    expect(!heard.ownPing, "game.socket.emit not to come back to its sender");
  },

  hiddenPacks: async () => expect(!(await askPlayer()).seesAllPacks, "a pack hidden from players"),

  presence() {
    need(hasAnyoneComeOrGone(), "someone to have joined or left");
    expect(heard.userConnected, "the hook userConnected");
  },

  async ownership() {
    const player = anyPlayer();
    for (const level of ["OWNER", "LIMITED"] as const) {
      await write(hero(), { [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS[level] });
      expect(hero().testUserPermission(player, level, { exact: true }), `testUserPermission to give ${level}`);
    }
    expectFrom("isOwner and limited, for a GM", [hero().isOwner, hero().limited], [true, false]);
    expectFrom("User#can MACRO_SCRIPT, for a GM", game.user.can("MACRO_SCRIPT"), true);
  },
};
