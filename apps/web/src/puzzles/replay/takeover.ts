// The game that goes on from a move of a replay. It lives in this tab, and earns nothing.
import { readRecipe } from '@campus/battle';
import { SAVE_NAMES } from '../../storage/save-names';
import { check, Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';
import type { GameController } from '../game/controller.svelte';
import { nameOf } from '../game/foes';
import { saveSummaryOf, gameReader, readFileGame, type Game, type Mode } from '../game/game';
import { withoutStars } from './link';
import { gameAt, watchHash, type Recording } from './recording';
import { returnPageOf } from './return-page';

const TAKEOVER = '#/takeover';

const asPractice = ({ battle, ...game }: Game): Game => ({
  ...game,
  battle: { ...battle, encounter: withoutStars(battle.encounter) },
});

export const takeoverMode: Mode = {
  isPractice: true,
  save: new Store({
    format: { name: SAVE_NAMES.takeover, version: 3 },
    title: 'game from a replay',
    area: 'sessionStorage',
    read: (stored, version) =>
      asPractice({
        ...(stored.file === undefined ? gameReader() : readFileGame)(stored, version),
        ...(stored.bout !== undefined && { bout: readRecipe(stored.bout) }),
      }),
  }),
};

/** The address of the replay that the game came from, and the move. */
export const source = new Store<{ hash: string; from: number }>({
  format: { name: 'campus-takeover-source', version: 1 },
  title: 'link to a replay',
  area: 'sessionStorage',
  read: (stored) => {
    const hash = check.text('hash', stored.hash);
    if (!hash.startsWith('#/replay?')) check.fail('Its address is not one of a replay.');
    return { hash, from: check.integer('from', stored.from, 0) };
  },
});

/** Returns a function that withdraws the question, if one is asked. */
export const takeOver = (controller: GameController, recording: Recording, from: number): (() => void) =>
  controller.request(asPractice(gameAt(recording, from)), TAKEOVER, () =>
    source.update(() => ({ hash: watchHash(recording), from })),
  );

/** Where leaving a replay leads. The game taken over leads back to its original, so that must not lead to the game. */
export function exitOf(recording: Recording): string {
  const page = returnPageOf(recording.query.sum!) ?? '#/';
  return page === TAKEOVER && source.current?.hash === watchHash(recording) ? '#/' : page;
}

export function saveSummary(): SaveSummary {
  const game = takeoverMode.save.current;
  return saveSummaryOf(game, TAKEOVER, game?.bout && nameOf(game));
}
