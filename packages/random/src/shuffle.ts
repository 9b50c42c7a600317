import type { Random } from './random';

/** Shuffles in place, with every order equally likely (Fisher-Yates). */
export function shuffle<Item>(items: Item[], random: Random): void {
  for (let i = 1; i < items.length; i++) {
    const j = random.below(i + 1);
    [items[i], items[j]] = [items[j]!, items[i]!];
  }
}
