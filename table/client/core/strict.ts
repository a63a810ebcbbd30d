/** Names that the language, Handlebars or a test runner probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType", "tagName", "hash"]);

export function notOffered(name: string): Error {
  return new Error(`The practice table does not offer ${name}. Check the name, or add it under table/client.`);
}

function guard<T extends object>(target: T, nameOf: (receiver: object) => string): T {
  return new Proxy(target, {
    get(object, key, receiver: object) {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key, receiver);
      throw notOffered(`${nameOf(receiver)}.${key}`);
    },
  });
}

/** Makes reading an unknown member an error instead of `undefined`. */
export function strict<T extends object>(name: string, members: T): T {
  return guard(members, () => name);
}

/** The same for every instance of a class and of its subclasses. */
export function strictInstances({ prototype }: { prototype: object }): void {
  const inherited = Object.create(Object.getPrototypeOf(prototype) as object) as object;
  const guarded = guard(inherited, (instance) => instance.constructor.name || "(unnamed class)");
  Object.setPrototypeOf(prototype, guarded);
}
