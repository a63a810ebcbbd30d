import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";

function run(args: string[], input?: string | Buffer) {
  return spawnSync(process.execPath, ["dist/cli/passe-darmes.js", "import", ...args], { input, encoding: "utf8" });
}

describe("passe-darmes import", () => {
  it("prints source data with no ids", () => {
    const { status, stdout, stderr } = run(["examples/elhen.csv", "--ruleset", "elhen"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).not.toContain("_id");
    expect(JSON.parse(stdout)[5]).toMatchObject({
      name: "Détrousseur",
      type: "elhenCharacter",
      items: [{ name: "Voleur" }, { name: "Gourdin" }],
      flags: { "passe-darmes": { side: "enemies", count: 4 } },
    });
  });

  it("warns on standard error", () => {
    const { status, stdout, stderr } = run(["-", "--ruleset", "skirmish"], "Nom,Âge\nToto,3");
    expect([status, JSON.parse(stdout).length]).toEqual([0, 1]);
    expect(stderr).toContain("“Âge” is unknown");
  });

  it("names each ambiguity, and the reading that it took", () => {
    const { status, stdout, stderr } = run(["-", "--ruleset", "vampire"], "Odon\nStrength: 3 (5)");
    expect([status, JSON.parse(stdout)[0].system.attributes.strength]).toEqual([0, 3]);
    expect(stderr).toMatch(/ambiguous: Row 2: .* Taken as “3”, rather than “5”/);
  });

  it.each([
    [["-", "--ruleset", "elhen"], "Nom,Force\nToto,x", "Row 2, column “Force”"],
    [["-", "--ruleset", "elhen"], Buffer.alloc(6 * 2 ** 20, "a"), "larger than 5 MB"],
    [["absent.csv", "--ruleset", "elhen"], "", "no such file"],
    [["examples/elhen.csv"], "", "--ruleset must be one of"],
  ])("exits with 1 and prints no actor after an error (%#)", (args, input, reason) => {
    expect(run(args, input)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  });
});
