import { fold } from "./catalog.ts";
import { countCalled } from "./numerals.ts";

export interface Coins {
  count: number;
  /** Folded, and in the singular. */
  coin: string;
  /** The coin, as it was written. */
  name: string;
  written: string;
}

const METALS = "or|argent|cuivre|bronze|braise|azur|givre|gold|silver|copper|ember|azure|frost";
const COIN = new RegExp(
  String.raw`^(?:p\.? ?[oac]\.?|[gsc]p|[$€£]|(?:${METALS})|(?:(?:${METALS}) )?(?:pi[eè]ce|[eé]cu|denier|sou|florin|ducat|couronne|daol|coin|crown|shilling|dollar|euro|franc|pennie|penny|pence)s?(?: (?:d['’]|de |of )(?:${METALS}))?)$`,
  "i",
);
const PURSE =
  /^(?:(?:une|sa|a|his|her) )?(?:petite |small )?(?:bourse|purse|pouch)(?: (?:de|contenant|contient|avec|of|with|holding|holds))?[ :(]+/i;
const AMOUNT = /^(\d{1,3}(?:[ ,]\d{3})+|\d{1,9})(?!\d) ?([^\d()]{0,40})\)?$/;

/** `$200` is `200 $`, and « une dizaine de sous » is `10 sous`. « Un écu » stays, which may be a shield. */
function withDigitsFirst(amount: string): string {
  return amount
    .replace(/^([$€£]) ?(\d[\d ,]*)$/, "$2 $1")
    .replace(/^(?:une? |an? )?(\p{L}+) (?:de |d['’]|of )?/iu, (all, word: string) =>
      countCalled(word) > 1 ? `${countCalled(word)} ` : all,
    );
}

/** `12 po`, `une bourse de 30 écus`. Under the purse's own label, any word after the number is a coin. */
export function coinsIn(written: string, inPurse = false): Coins | undefined {
  const text = written.replace(/^(?:et|and) /i, "");
  const amount = text.replace(PURSE, "");
  const [, digits, coin = ""] = AMOUNT.exec(withDigitsFirst(amount)) ?? [];
  if (!digits || !(COIN.test(coin) || (inPurse && !/^[.,]/.test(coin)) || (amount !== text && !coin))) return undefined;
  return {
    count: Number(digits.replace(/\D/g, "")),
    coin: fold(coin.replace(/s\b/gi, "")) || coin,
    name: coin,
    written,
  };
}
