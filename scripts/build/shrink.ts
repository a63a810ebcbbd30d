import { minifySync, parseSync, Visitor, type ESTree, type Plugin } from "vite";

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

/** Top-level functions become arrows, declared first so that they are still hoisted. */
function toArrows(code: string): string {
  const arrows: string[] = [];
  const others: string[] = [];
  for (const node of parse(code).body) {
    const source = code.slice(node.start, node.end);
    if (
      node.type === "FunctionDeclaration" &&
      node.id &&
      node.body &&
      !node.generator &&
      !/\b(this|arguments)\b/.test(source)
    ) {
      const parameters = code.slice(node.id.end, node.body.start);
      arrows.push(
        `let ${node.id.name}=${node.async ? "async" : ""}${parameters}=>${code.slice(node.body.start, node.end)}`,
      );
    } else others.push(source);
  }
  return [...arrows, ...others].join(";");
}

/** A long text or property name that is read in many places is written once, as a constant. */
function shareTexts(code: string): string {
  const uses = new Map<string, Use[]>();
  const note = (text: string, { start, end }: Span, wrap: Use["wrap"]): void => {
    uses.set(text, [...(uses.get(text) ?? []), { start, end, wrap }]);
  };
  new Visitor({
    MemberExpression({ computed, optional, property }) {
      if (computed || property.type !== "Identifier") return;
      note(property.name, { start: property.start - (optional ? 0 : 1), end: property.end }, (name) => `[${name}]`);
    },
    ObjectPattern({ properties }) {
      for (const one of properties) {
        if (one.type === "Property" && !one.computed && !one.shorthand && one.key.type === "Identifier")
          note(one.key.name, one.key, (name) => `[${name}]`);
      }
    },
    TemplateLiteral(node) {
      const [only, ...others] = node.quasis;
      if (only?.value.cooked && others.length === 0) note(only.value.cooked, node, (name) => ` ${name} `);
    },
  }).visit(parse(code));

  // Once minified, a constant's name takes two characters.
  const saving = (text: string, all: Use[]): number =>
    all.reduce((bytes, { start, end, wrap }) => bytes + end - start - wrap("xx").trim().length, 0) - text.length - 6;
  const shared = [...uses].filter(([text, all]) => saving(text, all) > 0);
  const edits = shared.flatMap(([, all], i) => all.map((use) => ({ ...use, text: use.wrap(`$text${i}`) })));
  const constants = shared.map(([text], i) => `$text${i}=${JSON.stringify(text)}`);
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
  return minify(shareTexts(minify(toArrows(code), true)), false);
}

export function shrinkChunks(): Plugin {
  return {
    name: "shrink",
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) if (chunk.type === "chunk") chunk.code = shrink(chunk.code);
    },
  };
}

/** Vite wraps each `import()` in a helper that preloads what it needs. Ours need nothing. */
export function withoutPreloading(): Plugin {
  return {
    name: "without-preloading",
    transform: (_code, id) =>
      id.endsWith("vite/preload-helper.js") ? "export const __vitePreload = (load) => load();" : null,
  };
}
