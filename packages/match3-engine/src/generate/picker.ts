import { Random, shuffle, type RandomState } from '@campus/random';

/** Makes the generator's random choices. */
export class RandomPicker {
  readonly #random: Random;

  constructor(state: RandomState) {
    this.#random = new Random(state);
  }

  /** Both included. */
  between(least: number, most: number): number {
    return least + this.#random.below(most - least + 1);
  }

  chance(share: number): boolean {
    return this.#random.fraction() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.#random.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const copy = [...items];
    shuffle(copy, this.#random);
    return copy;
  }
}
