// A union may gain members, but not these: programs switch over them to the last case.
import { expect, test } from 'vitest';
import { errorsOf } from './type-errors';

const PROGRAM = `
import { act, applyMove, isTile, settle, type Attempt, type BoardEvent, type Effect, type Game, type LevelEvent, type Move, type Tile, type TileKind } from '@campus/match3-engine';
declare const game: Game, attempt: Attempt, move: Move;

const kinds: Record<TileKind, 0> = { plain: 0, 'row-blaster': 0, 'column-blaster': 0, bomb: 0, 'color-bomb': 0, stone: 0 };
const effects: Record<Effect, 0> = { row: 0, column: 0, square: 0, color: 0, cross: 0, 'wide-cross': 0, 'big-square': 0, 'color-blasters': 0, 'color-bombs': 0, board: 0 };
const tiles: Tile[] = game.board.grid.flat().filter(isTile);
for (const event of [...applyMove(game, move).events, ...settle(game).events]) {
  switch (event.type) {
    case 'swap': case 'match': break;
    case 'blast': effects[event.effect]; break;
    case 'break': case 'clear': case 'create': case 'fall': case 'spawn': case 'shuffle': kinds[event.tiles[0]!.tile.kind]; break;
    default: event satisfies never;
  }
}

type Unnarrowed<Event extends { type: string }> = { [Type in Event['type']]: [Extract<Event, { type: Type }>] extends [never] ? Type : never }[Event['type']];
declare const unnarrowed: Unnarrowed<BoardEvent> | Unnarrowed<LevelEvent>;
unnarrowed satisfies never;
act(settle(attempt).game, { type: 'swap', ...move }).events.find((event) => event.type === 'fall')?.tiles[0]!.way;
applyMove(game, move).events.find((event) => event.type === 'fall')?.tiles[0]!.way;
`;

test('the released events, kinds and effects of match-3 are still all there are, and events narrow by type', () => {
  // The last line is wrong, to show that the types are read.
  expect(errorsOf(PROGRAM)).toEqual(["Property 'way' does not exist on type 'Moved<Tile>'."]);
});
