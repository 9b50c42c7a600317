/** A text repeats a few hundred short lines. The bounds keep the memory flat for one that does not. */
const MOST = { entries: 20_000, shared: 1000, length: 200 };

/** Works out the value of each line, or shape of a line, only once. */
export function memoized<Value>(compute: (key: string) => Value, entries = MOST.entries): (key: string) => Value {
  const memo = new Map<string, Value>();
  return (key) => {
    if (key.length > MOST.length) return compute(key);
    let value = memo.get(key);
    if (value === undefined) {
      if (memo.size === entries) memo.clear();
      memo.set(key, (value = compute(key)));
    }
    return value;
  };
}

/**
 * The same for shapes, from one text to the next, since a program's runs all have the same few. A shape of one word is not
 * kept: it may be a slice of its text, and would hold all of that in memory.
 */
export function memoizedForAllTexts<Value>(compute: (shape: string) => Value): (shape: string) => Value {
  const recall = memoized(compute, MOST.shared);
  return (shape) => (shape.includes(' ') ? recall(shape) : compute(shape));
}
