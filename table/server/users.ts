import { ROLES } from "../common/protocol.ts";

export const USERS = {
  gm: { _id: "gamemaster000000", name: "Morgane", role: ROLES.GAMEMASTER },
  assistant: { _id: "assistant0000000", name: "Nestor", role: ROLES.ASSISTANT },
  player1: { _id: "player1000000000", name: "Alice", role: ROLES.PLAYER },
  player2: { _id: "player2000000000", name: "Bruno", role: ROLES.PLAYER },
  player3: { _id: "player3000000000", name: "Chloé", role: ROLES.PLAYER },
  player4: { _id: "player4000000000", name: "David", role: ROLES.PLAYER },
};
