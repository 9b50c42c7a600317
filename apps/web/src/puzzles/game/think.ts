const SLICE_MS = 6;

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Thinks in short slices with a `rest` after each, so that the page never stalls. */
export async function think<Answer>(thought: Iterator<void, Answer>, rest: () => Promise<void>): Promise<Answer> {
  for (;;) {
    const until = performance.now() + SLICE_MS;
    let next = thought.next();
    while (!next.done && performance.now() < until) next = thought.next();
    await rest();
    if (next.done) return next.value;
  }
}
