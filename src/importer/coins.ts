import { fold } from "./catalog.ts";

export interface Coins {
  count: number;
  /** Folded, and in the singular. */
  coin: string;
  written: string;
}

const METALS = "or|argent|cuivre|bronze|braise|azur|givre|gold|silver|copper|ember|azure|frost";
const COIN = new RegExp(
  String.raw`^(?:p\.? ?[oac]\.?|[gsc]p|(?:${METALS})|(?:(?:${METALS}) )?(?:pi[eè]ce|[eé]cu|denier|sou|florin|ducat|couronne|daol|coin|crown|shilling|pennie|penny|pence)s?(?: (?:d['’]|de |of )(?:${METALS}))?)$`,
  "i",
);
const PURSE =
  /^(?:(?:une|sa|a|his|her) )?(?:petite |small )?(?:bourse|purse|pouch)(?: (?:de|contenant|contient|avec|of|with|holding|holds))?[ :(]+/i;
const AMOUNT = /^(\d{1,3}(?:[ ,]\d{3})+|\d{1,9})(?!\d) ?([^\d()]{0,40})\)?$/;

/** `12 po`, `une bourse de 30 écus`. Under the purse's own label, any word after the number is a coin. */
export function coinsIn(written: string, inPurse = false): Coins | undefined {
  const text = written.replace(/^(?:et|and) /i, "");
  const amount = text.replace(PURSE, "");
  const [, digits, coin = ""] = AMOUNT.exec(amount) ?? [];
  if (!digits || !(COIN.test(coin) || (inPurse && !/^[.,]/.test(coin)) || (amount !== text && !coin))) return undefined;
  return { count: Number(digits.replace(/\D/g, "")), coin: fold(coin.replace(/s\b/gi, "")), written };
}
