// The page that lists our uses of Foundry is also what the report quotes, so the two cannot drift apart.
import page from "../../../../docs/foundry-api.md?raw";

interface Use {
  /** What the system calls. */
  api: string;
  /** What depends on it. */
  use: string;
}

const plain = (cell: string): string => cell.replace(/`|\*\*/g, "").trim();

/** From the rows `| API | Used for | Also used by | Check |`. */
export function usesTriedBy(check: string): Use[] {
  return page.split("\n").flatMap((line) => {
    const [, api = "", use = "", , checks = ""] = line.split("|");
    return checks.includes(`\`${check}\``) ? { api: plain(api), use: plain(use) } : [];
  });
}
