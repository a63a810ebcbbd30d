type Node = Record<string, unknown>;

interface Saved {
  node: Node;
  keys: string[];
  values: unknown[];
}

function isIntact({ node, keys, values }: Saved): boolean {
  let rank = 0;
  for (const key in node) if (key !== keys[rank] || node[key] !== values[rank++]) return false;
  return rank === keys.length;
}

function restore({ node, keys, values }: Saved): void {
  for (const key in node) if (!keys.includes(key)) Reflect.deleteProperty(node, key);
  keys.forEach((key, rank) => (node[key] = values[rank]));
}

/**
 * Remembers plain data, and gives a function that puts it back in place. A fight changes a small part of each sheet,
 * so this costs far less than a copy.
 */
export function snapshot(root: object): () => void {
  const nodes: Saved[] = [];
  const lists: { list: unknown[]; values: unknown[] }[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const values = Object.values(value);
    if (Array.isArray(value)) lists.push({ list: value, values });
    else nodes.push({ node: value as Node, keys: Object.keys(value), values });
    values.forEach(visit);
  };
  visit(root);
  return () => {
    for (const saved of nodes) if (!isIntact(saved)) restore(saved);
    for (const { list, values } of lists) {
      if (list.length !== values.length) list.length = values.length;
      for (let i = 0; i < values.length; i++) list[i] = values[i];
    }
  };
}
