// What a turn did, and how an attempt ended, in words.
import { grouped, listed, plural } from '@campus/input';
import { isTile, type Attempt, type EndReason, type Level, type LevelEvent } from '@campus/match3-engine';
import { cellText, countedText, curtainText, namesText } from '@campus/reports';
import { style } from '../../output/terminal';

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

function sentencesOf(level: Level, event: LevelEvent): string[] {
  switch (event.type) {
    case 'match':
      return event.matches.flatMap(({ shape, cells }) =>
        shape === 'square' ? `A square matches at ${cellText(cells[0]!)}.` : [],
      );
    case 'fly': {
      const load = event.carries === null ? '' : `, carrying the ${event.carries}`;
      return [`The ${event.kind} flies from ${cellText(event.from)} to ${cellText(event.to)}${load}.`];
    }
    case 'belt':
      return [level.belts!.length > 1 ? 'The belts move on.' : 'The belt moves on.'];
    case 'open':
      return [`That opens ${curtainText(level, event.index)}.`];
    case 'dig':
      return [`The ${event.item} at ${cellText(event.cell)} is dug up.`];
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

const pointsIn = (events: readonly LevelEvent[]): number =>
  events.reduce((sum, event) => {
    // A `score` tells the bonus too, which has a line of its own.
    if (event.type === 'score') return sum + event.points;
    return event.type === 'bonus' ? sum - event.points : sum;
  }, 0);

/** What some steps scored and gave, in a line each. */
function earningsOf(events: readonly LevelEvent[]): string[] {
  const gains = totalsText(events.flatMap(gainsOf));
  const given = totalsText(events.flatMap((event) => (event.type === 'give' ? named(event.item, event.count) : [])));
  return [gains && `+${grouped(pointsIn(events))} for ${gains}.`, given && `You get ${given}.`];
}

function dropsText({ drops }: Level, events: readonly LevelEvent[]): string {
  const entered = events.flatMap((event) => (drops && event.type === 'spawn' ? event.tiles : []));
  const kinds = entered.map(({ tile }) => tile.kind).filter((kind) => kind !== 'plain');
  return kinds.length > 0 ? `${namesText(kinds)} ${kinds.length > 1 ? 'drop' : 'drops'} in.` : '';
}

/** It may have a hundred steps, so only its sums are told. */
function finaleLines(events: readonly LevelEvent[]): string[] {
  const made = events.flatMap((event) => (event.type === 'convert' ? event.tile.kind : []));
  const earnings = earningsOf(events);
  if (made.length > 0) return [`The finale turns ${plural(made.length, 'move')} into ${namesText(made)}.`, ...earnings];
  return earnings.some(Boolean) ? ['The finale sets off the special tiles.', ...earnings] : [];
}

const spareText = (moves: number, seconds?: number): string =>
  `${seconds === undefined ? plural(moves, 'move') : plural(seconds, 'second')} to spare`;

export function eventsText(level: Level, events: readonly LevelEvent[]): string {
  const start = events.findIndex(({ type }) => type === 'finale');
  const [played, finale] = start < 0 ? [events, []] : [events.slice(0, start), events.slice(start)];
  const bonus = events.find((event) => event.type === 'bonus');
  return [
    ...earningsOf(played),
    ...played.flatMap((event) => sentencesOf(level, event)),
    dropsText(level, played),
    ...finaleLines(finale),
    bonus ? `+${grouped(bonus.points)} for ${spareText(bonus.moves, bonus.seconds)}.` : '',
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

const CAUSES = { moves: 'out of moves', time: 'out of time', stuck: 'the board has no move' };

export function endingText(attempt: Attempt, reason: EndReason): string {
  const { score, stars, movesLeft, secondsLeft, movesPlayed, level } = attempt;
  const points = `${grouped(score)} points`;
  if (reason === 'goals') {
    const spare = spareText(movesLeft, secondsLeft && Math.ceil(secondsLeft));
    const moves = level.endless ? `in ${plural(movesPlayed, 'move')}` : `and ${spare}`;
    return `${style.green('Won')} with ${points} ${moves}. ${'★'.repeat(stars).padEnd(3, '☆')}`;
  }
  const cause = reason === 'countdown' ? countdownText(attempt) : CAUSES[reason];
  return `${style.red('Lost')} with ${points}: ${cause}.`;
}
