// What a turn did, and how an attempt ended, in words.
import { grouped, listed, plural } from '@campus/input';
import { isTile, type Attempt, type EndReason, type LevelEvent } from '@campus/match3-engine';
import { cellText, countedText } from '@campus/reports';
import { style } from '../output/style';

/** `text` words the sum of all counts with the same `key`. */
interface Count {
  readonly key: string;
  readonly count: number;
  readonly text: (total: number) => string;
}

const nouns = (key: string, count: number): Count => ({ key, count, text: (total) => plural(total, key) });
const named = (key: string, count: number): Count => ({ key, count, text: (total) => countedText(total, key) });

function totalsText(counts: readonly Count[]): string {
  const totals = new Map<string, Count>();
  for (const each of counts) totals.set(each.key, { ...each, count: each.count + (totals.get(each.key)?.count ?? 0) });
  return listed(
    [...totals.values()].map(({ count, text }) => text(count)),
    'and',
  );
}

/** What an event scores for. */
function gainsOf(event: LevelEvent): Count[] {
  switch (event.type) {
    case 'clear':
      return [nouns('tile', event.tiles.length)];
    case 'blast':
      return [nouns('blast', 1)];
    case 'unlock':
      return [nouns('lock layer', event.cells.length)];
    case 'jelly':
    case 'peel':
      return [nouns(`${event.layer} layer`, event.cells.length)];
    case 'lay':
      return [nouns(`new ${event.layer} cell`, event.cells.length)];
    case 'damage':
    case 'break':
      // A larger piece may take several hits in one event, which does not say how many.
      return event.tiles.map(({ tile: { size, kind } }) =>
        size ? { key: `large ${kind}`, count: 1, text: () => `damage to the ${kind}` } : nouns('hit', 1),
      );
    case 'collect':
      return [named(event.tile.kind, 1)];
    case 'dig':
      return [nouns('buried thing', 1)];
    default:
      return [];
  }
}

function newsOf(event: LevelEvent): string[] {
  switch (event.type) {
    case 'dig':
      return [`The ${event.item} at ${cellText(event.cell)} is dug up.`];
    case 'bonus':
      return [`+${grouped(event.points)} for ${plural(event.moves, 'move')} to spare.`];
    case 'spread':
      return [`The ${event.tile.kind} spreads to ${cellText(event.cell)}.`];
    case 'shuffle':
      if (event.reason === 'requested') return [];
      return [
        event.reason === 'no-moves' ? 'No move was left, so the tiles are shuffled.' : 'A shuffle ends the cascade.',
      ];
    default:
      return [];
  }
}

export function eventsText(events: readonly LevelEvent[]): string {
  const pointsOf = (type: 'score' | 'bonus'): number =>
    events.reduce((sum, event) => sum + (event.type === type ? event.points : 0), 0);
  const gains = totalsText(events.flatMap(gainsOf));
  const given = totalsText(events.flatMap((event) => (event.type === 'give' ? named(event.item, event.count) : [])));
  return [
    gains && `+${grouped(pointsOf('score') - pointsOf('bonus'))} for ${gains}.`,
    given && `You get ${given}.`,
    ...events.flatMap(newsOf),
  ]
    .filter(Boolean)
    .map((line) => `${line}\n`)
    .join('');
}

function countdownText({ board }: Attempt): string {
  const [first] = board.grid.flatMap((line, row) =>
    line.flatMap((piece, col) =>
      isTile(piece) && piece.countdown === 0 ? `${piece.kind} at ${cellText({ row, col })}` : [],
    ),
  );
  return `the countdown of the ${first!} ran out`;
}

export function endingText(attempt: Attempt, reason: EndReason): string {
  const { score, stars, movesLeft, movesPlayed, level } = attempt;
  const points = `${grouped(score)} points`;
  if (reason === 'goals') {
    const moves = level.endless ? `in ${plural(movesPlayed, 'move')}` : `and ${plural(movesLeft, 'move')} to spare`;
    return `${style.green('Won')} with ${points} ${moves}. ${'★'.repeat(stars).padEnd(3, '☆')}`;
  }
  const cause =
    reason === 'countdown' ? countdownText(attempt) : reason === 'stuck' ? 'the board has no move' : 'out of moves';
  return `${style.red('Lost')} with ${points}: ${cause}.`;
}
