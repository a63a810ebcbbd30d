import { parseSync, type Plugin } from "vite";

/**
 * Top-level functions become constant arrows, declared first so that they are still hoisted. They are shorter, and V8
 * checks at each call that a declared function has not been replaced, which slows a simulation by a tenth.
 */
export function toArrows(code: string): string {
  const arrows: string[] = [];
  const others: string[] = [];
  for (const node of parseSync("chunk.js", code).program.body) {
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
        `const ${node.id.name}=${node.async ? "async" : ""}${parameters}=>${code.slice(node.body.start, node.end)}`,
      );
    } else others.push(source);
  }
  return [...arrows, ...others].join(";\n");
}

/** For the command line and the benchmarks. It leaves alone the chunks that hold no rules. */
export function constantFunctions(): Plugin {
  return {
    name: "constant-functions",
    outputOptions: (options) => ({ ...options, topLevelVar: false }),
    renderChunk: (code, { moduleIds }) => (moduleIds.some((id) => /src.rules/.test(id)) ? toArrows(code) : null),
  };
}
