/** A text repeats a few hundred short lines. The bounds keep the memory flat for one that does not. */
const MOST = { entries: 20_000, length: 200 };

/** Works out the value of each line, or shape of a line, only once. */
export function memoized<Value>(compute: (key: string) => Value): (key: string) => Value {
  const memo = new Map<string, Value>();
  return (key) => {
    if (key.length > MOST.length) return compute(key);
    let value = memo.get(key);
    if (value === undefined) {
      if (memo.size === MOST.entries) memo.clear();
      memo.set(key, (value = compute(key)));
    }
    return value;
  };
}
