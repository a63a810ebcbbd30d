export interface ReleaseLinks {
  /** The project's page. */
  url?: string;
  /** Stays the same from one version to the next: Foundry looks there for updates. */
  manifest?: string;
  download?: string;
}

/** `address` is a GitHub repository, whose release is tagged `v<version>`, or the web folder that holds both files. */
export function releaseLinks(address: string | undefined, version: string): ReleaseLinks {
  if (address === undefined) return {};
  if (!/^https?:\/\/[^\s?#]+$/.test(address) || !URL.canParse(address)) {
    throw new Error(`The release address must be the http(s) address of a folder or a repository, not "${address}".`);
  }
  const folder = address.replace(/\/(system\.json)?$/, "");
  const repository = /^(https:\/\/github\.com\/[^/]+\/[^/]+?)(\.git|\/releases)?$/.exec(folder)?.[1];
  return {
    ...(repository && { url: repository }),
    manifest: `${repository ? `${repository}/releases/latest/download` : folder}/system.json`,
    download: `${repository ? `${repository}/releases/download/v${version}` : folder}/passe-darmes.zip`,
  };
}
