import { parseArgs } from "node:util";
import { toActorData } from "../importer/catalog.ts";
import { UsageError, type CliCommand } from "./command.ts";
import { readRosterFile, RULE_SET_IDS, ruleSetOption } from "./roster-file.ts";

export const importCommand: CliCommand = {
  summary: "turn a CSV roster or stat blocks into Foundry actors",
  help: `Usage: passe-darmes import FILE --ruleset ID [--lang en|fr]

Prints one actor for each row of a CSV roster, or each sheet of a post, as a JSON
array of Foundry source data. Its side and number are in flags["passe-darmes"].

  FILE        at most 5 MB, 5,000 rows and 100,000 items; "-" reads standard input
  --ruleset   ${RULE_SET_IDS}
  --lang      the language of messages (en). Headers may be in either.

  Nom;Camp;Nombre;Force;Agilité;Métier;Arme
  Aubrée;Alliés;1;+1;0;Garde 2;Épée

What has no field goes to the biography. Warnings go to standard error, and so does each
ambiguity, with the reading that was taken. After an error nothing is printed, and the exit
status is 1.`,

  async run(args) {
    const options = { ruleset: { type: "string" }, lang: { type: "string", default: "en" } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [path, surplus] = positionals;
    if (path === undefined || surplus !== undefined) throw new UsageError("import takes one FILE.");
    if (values.lang !== "en" && values.lang !== "fr") throw new UsageError("--lang must be en or fr.");
    const { fighters } = await readRosterFile(path, ruleSetOption(values.ruleset), values.lang);
    console.log(JSON.stringify(fighters.map(toActorData), null, 2));
    return 0;
  },
};
