import type { Data } from "../../common/objects.ts";
import type { JournalEntry } from "../documents/library.ts";
import { element, withHtml } from "../interface/dom.ts";
import { words } from "../interface/words.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { enrichHTML } from "./text-editor.ts";

/** Shows an entry's pages one under the other, for reading only. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 720, height: 680 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const entry = this.document as JournalEntry;
    const pages = entry.pages.contents
      .sort((a, b) => a.sort - b.sort)
      .map(async (page) => {
        const html = await enrichHTML(page.text.content, { secrets: entry.isOwner, relativeTo: page });
        return element(
          "article",
          { class: "journal-entry-page", "data-page-id": page.id },
          page.title.show && element("h2", {}, page.name),
          withHtml(element("div", { class: "journal-page-content" }), html),
        );
      });
    const empty = pages.length === 0 && element("p", { class: "table-empty" }, words.nothing);
    return element("div", { class: "journal-entry-pages", tabindex: "0" }, empty, ...(await Promise.all(pages)));
  }
}
