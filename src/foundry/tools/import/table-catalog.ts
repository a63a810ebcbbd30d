import type { RuleSet } from "../../../engine/fight/rule-set.ts";
import type { Catalog } from "../../../importer/catalog.ts";
import { withTableTraits } from "../../../importer/table-traits.ts";
import { traitsOf } from "../../data/traits.ts";
import { catalogOf } from "./catalog.ts";

/** A rule set's catalog, with this world's own traits among its columns. */
export async function tableCatalogOf(ruleSet: RuleSet): Promise<Catalog> {
  return withTableTraits(await catalogOf(ruleSet), traitsOf(ruleSet));
}
