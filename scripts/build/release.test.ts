import { expect, it } from "vitest";
import { releaseLinks } from "./release.ts";

it("gives no link without an address", () => {
  expect(releaseLinks(undefined, "1.2.3")).toEqual({});
});

it.each(["", "/", "/system.json"])("puts both files in a web folder written with %j", (ending) => {
  expect(releaseLinks(`https://example.org/pda${ending}`, "1.2.3")).toEqual({
    manifest: "https://example.org/pda/system.json",
    download: "https://example.org/pda/passe-darmes.zip",
  });
});

it("follows a GitHub repository's latest release, and downloads this version's", () => {
  expect(releaseLinks("https://github.com/OWNER/NAME.git", "1.2.3")).toEqual({
    url: "https://github.com/OWNER/NAME",
    manifest: "https://github.com/OWNER/NAME/releases/latest/download/system.json",
    download: "https://github.com/OWNER/NAME/releases/download/v1.2.3/passe-darmes.zip",
  });
});

it.each(["", "example.org", "ftp://example.org", "https://example.org/?a=b"])("refuses %j", (address) => {
  expect(() => releaseLinks(address, "1.2.3")).toThrow(/release address/);
});
