import { minifySync, parseSync, Visitor, type ESTree, type Plugin } from "vite";
import { toArrows } from "./constant-functions.ts";

/** Foundry finds a stored Roll by its class name, and names render hooks after classes. */
export const keepNames = { class: true, function: false };

interface Span {
  start: number;
  end: number;
}

interface Use extends Span {
  /** What stands there instead, given the constant's name. */
  wrap(name: string): string;
}

function parse(code: string): ESTree.Program {
  return parseSync("chunk.js", code).program;
}

function minify(source: string, compress: boolean): string {
  const options = { module: true, mangle: { keepNames }, compress: compress && { keepNames } };
  const { code, errors } = minifySync("chunk.js", source, options);
  if (errors.length > 0) throw new Error(`Shrinking broke a chunk: ${errors[0]?.message}`);
  return code;
}

/** Built-in functions that work apart from their object. A page may replace `Math.random`, so it is read each time. */
const BUILT_IN =
  /^(JSON\.(parse|stringify)|Object\.(entries|fromEntries|keys|values|hasOwn|assign)|Math\.(max|min|floor|ceil|round|abs)|Number|String|structuredClone)$/;

/** A long text, property name or built-in that stands in many places is written once, as a constant. */
function shareValues(code: string): string {
  /** By the constant's source. */
  const uses = new Map<string, Use[]>();
  const note = (value: string, { start, end }: Span, wrap: Use["wrap"] = (name) => ` ${name} `): void => {
    uses.set(value, [...(uses.get(value) ?? []), { start, end, wrap }]);
  };
  const noteKey = (key: string, span: Span): void => note(JSON.stringify(key), span, (name) => `[${name}]`);
  const noteMember = ({ computed, key }: { computed: boolean; key: ESTree.PropertyKey }): void => {
    // In brackets, these two would be ordinary keys.
    if (!computed && key.type === "Identifier" && !["__proto__", "constructor"].includes(key.name))
      noteKey(key.name, key);
  };
  new Visitor({
    MemberExpression(node) {
      const { computed, optional, property } = node;
      if (computed || property.type !== "Identifier") return;
      const source = code.slice(node.start, node.end);
      if (BUILT_IN.test(source)) note(source, node);
      else noteKey(property.name, { start: property.start - (optional ? 0 : 1), end: property.end });
    },
    Property: (node) => void (node.shorthand || noteMember(node)),
    MethodDefinition: noteMember,
    PropertyDefinition: noteMember,
    CallExpression({ callee }) {
      if (callee.type === "Identifier" && BUILT_IN.test(callee.name)) note(callee.name, callee);
    },
    TemplateLiteral(node) {
      const [only, ...others] = node.quasis;
      if (only?.value.cooked && others.length === 0) note(JSON.stringify(only.value.cooked), node);
    },
    UnaryExpression(node) {
      if (code.slice(node.start, node.end) === "void 0") note("void 0", node);
    },
  }).visit(parse(code));

  // Once minified, a constant's name takes two characters.
  const saving = (value: string, all: Use[]): number =>
    all.reduce((bytes, { start, end, wrap }) => bytes + end - start - wrap("xx").trim().length, 0) - value.length - 4;
  const shared = [...uses].filter(([value, all]) => saving(value, all) > 0);
  const edits = shared.flatMap(([, all], i) => all.map((use) => ({ ...use, text: use.wrap(`$shared${i}`) })));
  const constants = shared.map(([value], i) => `$shared${i}=${value}`);
  let result = constants.length > 0 ? `const ${constants.join()};` : "";
  let at = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    result += code.slice(at, start) + text;
    at = end;
  }
  return result + code.slice(at);
}

/** Two rewrites that minifiers leave out, and that keep the system under its size budget. Neither changes behavior. */
export function shrink(code: string): string {
  return minify(shareValues(minify(toArrows(code), true)), false);
}

export function shrinkChunks(): Plugin {
  return {
    name: "shrink",
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) if (chunk.type === "chunk") chunk.code = shrink(chunk.code);
    },
  };
}
