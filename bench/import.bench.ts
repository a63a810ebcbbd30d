import { readContent } from "../scripts/build/catalog.ts";
import { readRoster } from "../src/importer/roster.ts";
import { elhen } from "../src/rules/elhen/index.ts";
import { ms, race, report, show, times } from "./measure.ts";

const { catalog } = readContent(elhen);
const read = (text: string): number => readRoster(text, elhen, catalog, "fr").fighters.length;

const POST = "[b]Aubin[/b]\nForce : +1, Agilité : 0 (lent)\nIl garde le pont.\nÉquipement : une épée et 2 dagues\n\n";
const swords = (rows: number, each: number): string =>
  `Nom;Arme\n${`Garde;${Array(each).fill("Épée").join(", ")}\n`.repeat(rows)}`;
/** Long lines, in which no pattern may go back over what it has read. */
const lines = (piece: string) => (size: number) =>
  ["Aubin\nForce : 1", ...["Armes : ", ""].map((label) => label + piece.repeat(size / piece.length))].join("\n");

/** Each makes an input in proportion to `size`. */
const INPUTS: Record<string, (size: number) => string> = {
  "a roster": (size) => swords(size / 4, 5),
  "many sheets": (size) => POST.repeat(size / 20),
  "one long sheet": (size) => `Aubin\n${"Un Titre\nForce : 1\n".repeat(2)}${"Un Titre\nÂge : 3\n".repeat(size / 10)}`,
  ...Object.fromEntries(
    [
      "[b]",
      "<b>",
      "*a ",
      "(",
      "a: ",
      "a|",
      "Force 1, ",
      "Force 1, épée, ",
      "épée, ",
      "a (b 1), ",
      "X ",
      "1",
      " et",
    ].map((piece) => [`lines of “${piece}”`, lines(piece)]),
  ),
};

const ratios = Object.entries(INPUTS).map(([name, make]) => {
  const [small, large] = [make(1_800), make(18_000)];
  const { few, many } = race({ few: () => read(small), many: () => read(large) }, 3);
  return [`${name} (${ms(many)})`, many / few] as const;
});
report(
  "Ten times the input takes at most fifteen times as long to import",
  ratios.every(([, ratio]) => ratio < 15),
  Object.fromEntries(ratios.map(([name, ratio]) => [name, times(ratio)])),
);

const [most, tooMany] = [swords(5000, 20), swords(5000, 100)];
const { taken, refused } = race({ taken: () => read(most), refused: () => read(tooMany) }, 1);
show("The limit on items", {
  "5,000 rows of 20 items, read": ms(taken),
  "5,000 rows of 100 items, refused": ms(refused),
});
