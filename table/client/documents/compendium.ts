import type { Data } from "../../common/objects.ts";
import type { PackFolder, PackManifest } from "../../common/protocol.ts";
import { configOf } from "../core/config.ts";
import { session } from "../core/session.ts";
import { strictInstances } from "../core/strict.ts";
import type { Document } from "./document.ts";
import { currentUser } from "./registry.ts";

/** A locked compendium: its documents are read and copied, never written. */
export class Compendium {
  readonly metadata: PackManifest & { packageName: string };
  #documents: Promise<Document[]> | undefined;

  constructor(metadata: PackManifest) {
    this.metadata = { ...metadata, packageName: session.manifest.id };
  }

  /** Where the manifest files it. */
  get folder(): PackFolder | null {
    const flatten = (folders: PackFolder[] = []): PackFolder[] =>
      folders.flatMap((folder) => [folder, ...flatten(folder.folders)]);
    return flatten(session.manifest.packFolders).find(({ packs }) => packs?.includes(this.metadata.name)) ?? null;
  }

  get visible(): boolean {
    return currentUser().isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  getDocuments(): Promise<Document[]> {
    return (this.#documents ??= this.#load());
  }

  async #load(): Promise<Document[]> {
    const { name, type } = this.metadata;
    const sources = (await (await fetch(`/packs/${name}`)).json()) as Data[];
    return sources.map((source) =>
      // Built like a new document, so that an entry which its data model rejects is an error.
      Object.defineProperty(new (configOf(type).documentClass)(source), "testUserPermission", {
        value: (_user: unknown, level: unknown) => this.visible && level !== "OWNER",
      }),
    );
  }
}

strictInstances(Compendium);

export const packs = new Map<string, Compendium>();

export function listPacks(): Map<string, Compendium> {
  const { id, packs: declared = [] } = session.manifest;
  for (const pack of declared) packs.set(`${id}.${pack.name}`, new Compendium(pack));
  return packs;
}
