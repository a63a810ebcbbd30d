import type { Character, Fight } from "../fight/fight.ts";
import type { RuleSet } from "../fight/rule-set.ts";
import type { EffectDefinition } from "./effect.ts";
import { prepareTraits } from "./traits.ts";

interface Holder {
  effects?: EffectDefinition[];
}

const holdsSecrets = ({ effects }: Holder): boolean => !!effects?.some(({ secret }) => secret);

/** Who is awaited is no secret, so an effect that stops its bearer stays, with nothing else to it. */
function blanked<E extends EffectDefinition>(effect: E): E[] {
  if (!effect.secret) return [effect];
  const { ready: _ready, harm: _harm, healing: _healing, ...rest } = effect;
  const blank = { ...rest, name: "", icon: "", modifiers: [], traits: [] } as EffectDefinition as E;
  return effect.stopsActing || effect.stopsMoving ? [blank] : [];
}

function withoutOwnSecrets<H extends Holder>(holder: H): H {
  return holdsSecrets(holder) ? { ...holder, effects: holder.effects?.flatMap(blanked) } : holder;
}

/** A character as players know it. With no secret, it is the same object. */
function knownCharacter<C extends Character>(ruleSet: RuleSet, character: C): C {
  if (!holdsSecrets(character) && !character.items.some(holdsSecrets)) return character;
  const known = structuredClone({ ...withoutOwnSecrets(character), items: character.items.map(withoutOwnSecrets) });
  prepareTraits(ruleSet, known);
  return known;
}

/** What a player's odds rest on. A fighter who bears a secret is a copy in it: find fighters again by their ids. */
export function withoutSecrets(ruleSet: RuleSet, fight: Fight): Fight {
  const fighters = fight.fighters.map((fighter) => {
    const character = knownCharacter(ruleSet, fighter.character);
    return character === fighter.character ? fighter : { ...fighter, character };
  });
  return { ...withoutOwnSecrets(fight), fighters };
}
