import type { Command } from "../../../engine/moves/command.ts";
import { compareNames } from "../../../engine/names.ts";

/** `@Test[statCheck stat=agility threshold=8]{Label}`. The bounds keep a page full of unclosed links quick to read. */
export const LINK = /@Test\[(\w+)([^\]]{0,500})\](?:\{([^}]{1,200})\})?/g;

/** Editors replace straight quotes as one types. */
const ARGUMENT = /(\w+)=(?:["“«]([^"”»]*)["”»]|(\S+))/g;

interface Named {
  id: string | null;
  name: string;
}

function readBare(bare: string): number | boolean | string {
  const number = Number(bare.replace("−", "-"));
  return Number.isNaN(number) ? bare === "true" || (bare !== "false" && bare) : number;
}

/** A value in quotes is the roller's item of that name, or else plain text. */
export function readArguments(written: string, items: readonly Named[]): Command["args"] {
  const entries = [...written.matchAll(ARGUMENT)].map(([, key, quoted, bare = ""]) => {
    const name = quoted?.trim();
    if (name !== undefined) return [key, items.find((item) => compareNames(item.name, name) === 0)?.id ?? name];
    return [key, readBare(bare)];
  });
  return Object.fromEntries(entries) as Command["args"];
}

/** Items go by name, so that the link serves anyone who has one like it. */
export function writeLink({ type, args = {} }: Command, label: string, items: readonly Named[]): string {
  const plain = (words: string): string => words.replace(/[[\]{}"”»]/g, "");
  const written = Object.entries(args).map(([key, value]) => {
    const name = items.find(({ id }) => id === value)?.name;
    const bare = String(value);
    // A spell's damage of "3" is a text, and must not come back as a number.
    const needsQuotes = name ?? (!/^[\w-]+$/.test(bare) || readBare(bare) !== value);
    return ` ${key}=${needsQuotes ? `"${plain(name ?? bare)}"` : bare}`;
  });
  return `@Test[${type}${written.join("")}]{${plain(label)}}`;
}
