const MOST = 1000;

/** The same function, which works out its answer once for each key. */
export function remembering<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size > MOST) known.clear();
      known.set(key, (value = compute(key)));
    }
    return value;
  };
}
