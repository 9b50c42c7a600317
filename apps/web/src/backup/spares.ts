// A mode has room for one game. Where a restore brings a second, one of the two waits here until the player swaps them.
import { check, Store, type Format } from '../storage/store.svelte';
import { PARTS, type Games } from './parts';

export interface Spare {
  /** Of the save that it belongs in. */
  readonly format: Format;
  readonly game: object;
}

export function partOf({ name }: { name?: unknown }): Games {
  const part = PARTS.filter((each) => 'stateOf' in each).find(({ store }) => store.name === name);
  return part ?? check.fail('A spare game is of no known kind.');
}

export const spareOf = ({ store }: Games, game: object): Spare => ({ format: store.options.format, game });

export const gamesIn = ({ slots }: Games, value: object | null): object[] =>
  value ? (slots?.split(value) ?? [value]) : [];

/** The game of `value` that is in the slot which `game` needs. */
export const occupantOf = (part: Games, value: object | null, game: object): object | undefined =>
  gamesIn(part, value).find((each) => part.slots?.keyOf(each) === part.slots?.keyOf(game));

export const spares = new Store<{ games: readonly Spare[] }>({
  format: { name: 'campus-spare-games', version: 1 },
  title: 'spare games',
  read: (stored) => ({
    games: check.list('games', stored.games).flatMap((each) => {
      const { format, game } = check.record('A spare game', each);
      const part = partOf(check.record('Its format', format));
      const value = part.store.read({ ...check.record('Its game', game), format });
      return gamesIn(part, value).map((one) => spareOf(part, one));
    }),
  }),
});

/** All that a backup holds. */
export const STORES: readonly Store<object>[] = [spares, ...PARTS.map(({ store }) => store)];
