import { readdirSync, readFileSync } from "node:fs";
import { STRAY } from "./support/stray-values.ts";
import { expect, test } from "./support/table.ts";

/** An effect is stored as JSON text. */
const textsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : Object.entries(value ?? {}).flatMap(([key, one]) =>
        textsIn(key === "effect" && /^\{"/.test(one) ? JSON.parse(one) : one),
      );

const filesIn = (folder: string) =>
  readdirSync(folder).map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8")));

/** The languages, and the ready-made items and characters. The importer's vocabulary is read, never shown. */
function builtTexts(): string[] {
  const content = filesIn("dist/system/content").map(({ vocabulary: _vocabulary, ...shown }) => shown);
  return textsIn([filesIn("dist/system/lang"), content]);
}

test("no text of ours passes for a raw value, and a raw value in any of their blanks is found", () => {
  const stray = new RegExp(STRAY);
  const texts = builtTexts();
  expect(texts).toEqual(expect.arrayContaining([expect.stringContaining("strikes true")]));
  expect(texts.filter((text) => stray.test(text))).toEqual([]);

  const spoiled = texts.flatMap((text) =>
    [...text.matchAll(/(?<!\w)\{\w+\}(?!\w)/g)].map(
      ({ 0: blank, index }) => `${text.slice(0, index)}true${text.slice(index + blank.length)}`,
    ),
  );
  expect(spoiled).not.toEqual([]);
  expect(spoiled.filter((text) => !stray.test(text))).toEqual([]);
});

test("a page reports raw values, even beside the recap's “strikes true”, and not that phrase", async ({ table }) => {
  const blow = (who: string, target: string) => `${who} strikes true, and ${target} staggers, seriously wounded.`;
  const sound = [blow("Hector", "Toto"), `${blow("Hector", "Toto")} ${blow("Toto", "Hector")}`];
  const raw = [
    ...["true", "false", "undefined", "null", "NaN", "[object Object]"].flatMap((value) => [
      value,
      blow(value, "Toto"),
      blow("Hector", value),
      `${blow("Hector", "Toto")} ${value}`,
    ]),
    "Hector strikes true, who drops senseless and lightly wounded.",
    "Hector strikes true true, and Toto staggers, seriously wounded.",
  ];
  const gm = await table.join("gm", { lang: "en" });
  await gm.evaluate(
    (texts) => {
      for (const textContent of texts)
        document.body.append(Object.assign(document.createElement("p"), { className: "pda", textContent }));
    },
    [...sound, ...raw],
  );
  await expect
    .poll(() => table.errors.map((error) => /on show: <p class="pda">(.*)<\/p>/.exec(error)?.[1]))
    .toEqual(raw);
  table.errors.length = 0;
});
