import { describe, expect, it } from "vitest";
import { emptyWorld } from "../server/store.ts";
import { USERS } from "../server/users.ts";
import { difference, mergeObject } from "./objects.ts";
import { mayWrite } from "./permissions.ts";
import { applyWrite, findSource } from "./world.ts";

const { gm, assistant, player1: alice, player2: bruno } = USERS;
const write = (action, documentName, entry, parentUuid = null) => ({
  action,
  documentName,
  parentUuid,
  entries: [entry],
  options: {},
});

function world() {
  const result = emptyWorld();
  const items = [
    { _id: "axe", wear: 0 },
    { _id: "bow", wear: 0 },
  ];
  const token = (_id) => ({ _id, actorId: "orc", actorLink: false, delta: {} });
  Object.assign(result.documents, {
    Actor: [{ _id: "orc", ownership: { default: 2, [alice._id]: 3 }, system: { hp: 9, max: 9 }, items, effects: [] }],
    Scene: [{ _id: "s", tokens: [token("a"), token("b")] }],
    Combat: [{ _id: "c", combatants: [{ _id: "f", sceneId: "s", tokenId: "a" }] }],
    ChatMessage: [{ _id: "m", author: alice._id }],
  });
  return result;
}

describe("merging", () => {
  it("expands dots, keeps omitted keys and replaces arrays whole", () => {
    const merged = mergeObject({ a: { x: 1, y: 2, list: [1, 2] } }, { "a.x": 5, "a.list": [3] });
    expect(merged).toEqual({ a: { x: 5, y: 2, list: [3] } });
  });

  it.each(["a.-=x", "==a"])("refuses the operator in %s", (key) => {
    expect(() => mergeObject({ a: { x: 1 } }, { [key]: null })).toThrow("update operators");
  });

  it("finds only what changed", () => {
    expect(difference({ a: { x: 1, y: [1] }, b: 1 }, { a: { x: 2, y: [1] }, b: 1 })).toEqual({ a: { x: 2 } });
  });
});

it("gives two unlinked tokens of one actor their own wounds and items, over a shared base", () => {
  const state = world();
  const [first, second] = ["Scene.s.Token.a.Actor.orc", "Scene.s.Token.b.Actor.orc"];
  applyWrite(state, write("update", "Actor", { _id: "orc", system: { hp: 1 } }, "Scene.s.Token.a"));
  applyWrite(state, write("update", "Item", { _id: "axe", wear: 3 }, first));
  applyWrite(state, write("delete", "Item", { _id: "bow" }, first));
  applyWrite(state, write("update", "Actor", { _id: "orc", system: { max: 12 } }));

  expect(findSource(state, first)).toMatchObject({ system: { hp: 1, max: 12 }, items: [{ _id: "axe", wear: 3 }] });
  expect(findSource(state, second)).toEqual(findSource(state, "Actor.orc"));
  expect(findSource(state, second)).toMatchObject({ system: { hp: 9, max: 12 }, items: [{ wear: 0 }, { wear: 0 }] });
});

it("keeps an effect on an unlinked token's item to that token", () => {
  const state = world();
  const [first, second] = ["a", "b"].map((token) => `Scene.s.Token.${token}.Actor.orc.Item.axe`);
  applyWrite(state, write("create", "ActiveEffect", { _id: "venom", disabled: false }, first));
  applyWrite(state, write("update", "ActiveEffect", { _id: "venom", disabled: true }, first));
  expect(findSource(state, first)).toEqual({ _id: "axe", wear: 0, effects: [{ _id: "venom", disabled: true }] });
  expect(findSource(state, second)).toEqual({ _id: "axe", wear: 0 });

  applyWrite(state, write("delete", "ActiveEffect", { _id: "venom" }, first));
  expect(findSource(state, first).effects).toEqual([]);
});

it.each([
  ["an owner edits an actor", alice, write("update", "Actor", { _id: "orc", system: {} }), true],
  ["an observer edits an actor", bruno, write("update", "Actor", { _id: "orc", system: {} }), false],
  ["an owner changes ownership", alice, write("update", "Actor", { _id: "orc", ownership: {} }), false],
  ["a player creates an actor", alice, write("create", "Actor", { _id: "new" }), false],
  ["an owner adds an item", alice, write("create", "Item", { _id: "new" }, "Scene.s.Token.a.Actor.orc"), true],
  ["an observer adds an item", bruno, write("create", "Item", { _id: "new" }, "Actor.orc"), false],
  ["a player moves the turn", alice, write("update", "Combat", { _id: "c", turn: 1 }), true],
  ["a player adds a flag to the turn", alice, write("update", "Combat", { _id: "c", turn: 1, flags: {} }), false],
  ["a player writes the fight's state", alice, write("update", "Combat", { _id: "c", system: {} }), false],
  ["an owner sets initiative", alice, write("update", "Combatant", { _id: "f", initiative: 1 }, "Combat.c"), true],
  ["another sets initiative", bruno, write("update", "Combatant", { _id: "f", initiative: 1 }, "Combat.c"), false],
  ["a player posts as another", bruno, write("create", "ChatMessage", { _id: "new", author: alice._id }), false],
  ["a GM posts as a player", gm, write("create", "ChatMessage", { _id: "new", author: alice._id }), true],
  ["a player edits another's message", bruno, write("update", "ChatMessage", { _id: "m", content: "" }), false],
  ["a player changes their role", alice, write("update", "User", { _id: alice._id, role: 4 }), false],
  ["an assistant changes a setting", assistant, { action: "set", key: "demo.x" }, false],
  ["an assistant advances time", assistant, { action: "set", key: "core.time" }, true],
])("permission when %s", (_case, user, request, allowed) => {
  expect(mayWrite(world(), user._id, request)).toBe(allowed);
});
