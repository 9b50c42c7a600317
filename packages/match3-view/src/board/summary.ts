// A board and its moves, in words.
import type { Cell, Piece } from '@campus/match3-engine';
import { blockOf, isSameCell } from '../cells';
import type { Legend } from '../legend';
import { isAttempt, type BoardState, type Contents } from './contents';
import { markerText, type Marker } from './markers';
import type { GameEvent } from './playback';

/** All that is in a cell, its piece first. `markers` are those of the cell. */
export function cellName(contents: Contents, legend: Legend, cell: Cell, markers: readonly Marker[] = []): string {
  const { words } = legend;
  const content = contents.contentAt(cell);
  const signs = markers.map((marker) => markerText(marker, words));
  const curtain = contents.curtainAt(cell);
  if (contents.isHidden(cell)) {
    const goal = legend.toGo(contents.level.curtains![curtain]!.opens, contents.curtains[curtain]!.left);
    return [words.curtain(goal), ...signs].join(', ');
  }
  const isCarpet = (name: string): boolean =>
    Boolean(contents.level.layers?.find((each) => each.name === name)?.spreads);
  return [
    content === null ? words.empty : content === 'hole' ? words.hole : legend.pieceName(content),
    ...(curtain >= 0 ? [words.behindCurtain] : []),
    ...contents
      .layersAt('over', cell)
      .map(({ kind, hits }) => (kind === 'locks' ? words.locks(hits) : words.cover(legend.name(kind), hits))),
    ...contents
      .layersAt('under', cell)
      .map(({ kind, hits }) =>
        isCarpet(kind) ? words.carpet(legend.name(kind)) : words.ground(legend.name(kind), hits),
      ),
    ...contents.buried
      .filter((thing) => blockOf(thing, thing.size).some((each) => isSameCell(each, cell)))
      .map(({ name }) => words.buried(legend.name(name))),
    ...signs,
  ].join(', ');
}

/** The piece with the lowest countdown, in words, and that countdown. */
export function nextCountdown(legend: Legend, pieces: readonly Piece[]): { name: string; left: number } | undefined {
  const [first] = pieces.filter(({ countdown }) => countdown !== undefined).sort((a, b) => a.countdown! - b.countdown!);
  return first && { name: legend.pieceName({ kind: first.kind, color: first.color }), left: first.countdown! };
}

/** What a move has done, from its events. The state tells only what its goals and curtains are about. */
export function summaryOf(events: readonly GameEvent[], state: BoardState, legend: Legend): string {
  const { words } = legend;
  const all = <Type extends GameEvent['type']>(type: Type): Extract<GameEvent, { type: Type }>[] =>
    events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
  if (!isAttempt(state)) return words.sentence(words.cleared(sum(all('clear').map(({ tiles }) => tiles.length))));

  const { goals, curtains = [] } = state.level;
  const goalParts = goals.flatMap((goal, i) => {
    const last = all('goal').findLast(({ index }) => index === i);
    return last ? legend.toGo(goal, last.left) : [];
  });
  const curtainParts = curtains.flatMap((curtain, i) => {
    const name = words.curtainAt(curtains.length > 1 ? legend.placeName(curtain) : null);
    const last = all('curtain').findLast(({ index }) => index === i);
    if (all('open').some(({ index }) => index === i)) return words.curtainOpened(name);
    return last ? words.curtainToGo(name, legend.toGo(curtain.opens, last.left)) : [];
  });
  const timer = nextCountdown(
    legend,
    all('countdown').flatMap(({ tiles }) => tiles.map(({ tile }) => tile)),
  );
  const [end] = all('end');
  const move = all('spend').find(({ cost }) => cost === 'move');
  return [
    words.points(sum(all('score').map(({ points }) => points))),
    ...goalParts,
    ...curtainParts,
    ...(end ? [words.endings[end.reason]] : []),
    ...(timer && !end ? [words.countdownAt(timer.name, timer.left)] : []),
    ...(move && !end ? [words.left(words.moves(move.left))] : []),
  ]
    .map((part) => words.sentence(part))
    .join(' ');
}
