import { grouped, listed, plural } from '@campus/input';
import type { BoardEvent, Effect, LevelEvent, Move } from '@campus/match3-engine';
import { OBSTACLES, PIECES, tileName } from '../board/pieces';
import { SWEEPS } from '../board/sweeps';
import { LANES, TILE_COLORS, type ObstacleName } from '../definition/encounter';
import { COLOR_MULTIPLIER } from '../rules/damage';
import { REALM_RULES } from '../rules/realm-rules';
import { CONDITIONS } from '../state/conditions';
import type { Attack, BattleEvent, Cast, Change, EventOf, Hit, Multiplier, UnitRef } from '../state/events';
import { opponentOf, tagOf, type Side } from '../state/fighter';

export const TONES = ['move', 'player', 'computer', 'miss', 'death', 'news'] as const;

/** A line of the status bar. Its tone is for colouring: a side's name marks that side's hits. */
export interface Message {
  readonly text: string;
  readonly tone: (typeof TONES)[number];
}

export const NO_MATCH: Message = {
  text: 'That swap makes no match, so it goes back. It is still your turn.',
  tone: 'miss',
};

const UNIT_NOUNS = { player: 'character', computer: 'enemy' };

const named = (side: Side, { lane, name }: UnitRef): string => `${tagOf(side, lane)} ${name}`;

function directionOf({ from, to }: Move): string {
  if (from.row === to.row) return to.col > from.col ? 'to its right' : 'to its left';
  return to.row > from.row ? 'below it' : 'above it';
}

/** `row 2, column 3 with the tile below it`, counting from 1. */
export const describeMove = (move: Move, other = 'the tile'): string =>
  `row ${move.from.row + 1}, column ${move.from.col + 1} with ${other} ${directionOf(move)}`;

/** What the status bar says of an event, in both apps. */
export function describe(event: BattleEvent): Message[] {
  switch (event.type) {
    case 'move': {
      const [picked, other] = event.colors;
      const who = event.side === 'player' ? 'You swap' : 'The computer swaps';
      return [{ text: `${who} the ${picked} at ${describeMove(event.move, `the ${other}`)}.`, tone: 'move' }];
    }
    case 'attack':
      return describeAttack(event);
    case 'cast':
      return describeCast(event);
    case 'charm':
      return describeCharm(event);
    case 'board':
      return describeBoard(event.event);
    case 'omen':
      return [describeMarks(event)];
    case 'pieces': {
      const { cause, piece, placements, side } = event;
      const color = TILE_COLORS[placements[0]?.tile.color ?? ''];
      const count = placements.length;
      const message = count > 0 ? PIECES[piece].message(count, color) : 'finds no plain tile at its marks';
      return [{ text: `${cause} ${message}.`, tone: side }];
    }
    case 'explosion': {
      const count = event.placements.length;
      return [{ text: `${counted(count, event.piece)} ${count > 1 ? 'go' : 'goes'} off.`, tone: 'death' }];
    }
    case 'sweep':
      return [{ text: `${event.cause} ${SWEEPS[event.sweep].message(event.cells.length)}.`, tone: event.side }];
    case 'light':
      return [{ text: `${event.cause} lights ${plural(event.cells.length, 'cell')}.`, tone: event.side }];
    case 'coins':
      return [{ text: `${event.cause} pays you ${plural(event.coins, 'coin')}.`, tone: 'player' }];
    case 'again':
      return [{ text: `${event.cause} lets you move again.`, tone: 'player' }];
    case 'lure':
      return [{ text: `${event.cause}: ${event.color} falls in ${event.percent}% more often.`, tone: 'news' }];
    case 'redeal':
      if (event.cause) return [{ text: `${event.cause} deals the board anew.`, tone: 'news' }];
      return [{ text: 'No move is left, so the board is cleared and dealt anew.', tone: 'news' }];
    case 'mark':
      return [{ text: REALM_RULES[event.rule].marks!.message(event.lane), tone: 'news' }];
    case 'overtime':
      return [{ text: 'Overtime: from now on, damage grows with every move.', tone: 'news' }];
    case 'victory':
      return [
        { text: event.stars > 0 ? `Victory! You earn ${plural(event.stars, 'star')}.` : 'Victory!', tone: 'news' },
      ];
    case 'wave':
      return describeWave(event);
    case 'defeat': {
      const score = event.isUncounted ? '' : ` You cleared ${plural(event.wavesCleared, 'wave')}.`;
      return [{ text: `Defeat: all your characters have fallen.${score}`, tone: 'death' }];
    }
  }
}

/** What the charms are called that an event shows at work. */
export function charmsIn(event: BattleEvent): string[] {
  const hits = 'hits' in event ? event.hits : [];
  const names = hits.flatMap(({ multipliers }) =>
    multipliers.flatMap(({ name, added }) => (added === undefined ? [] : name)),
  );
  if (event.type === 'omen') return event.change === 'laid' ? [event.omen.cause] : [];
  return [...new Set('cause' in event && event.cause && event.type !== 'cast' ? [event.cause, ...names] : names)];
}

function describeWave({ wave, teams, isUncounted }: EventOf<'wave'>): Message[] {
  const enemies = teams.computer.map(({ unit }) => unit.name);
  const cleared = `Wave ${wave - 1} is cleared! All your characters are back at full health.`;
  const arrival = `${isUncounted ? '' : `Wave ${wave}: `}${listed(enemies, 'and')} arrive.`;
  return (wave === 1 ? [arrival] : [cleared, arrival]).map((text) => ({ text, tone: 'news' }));
}

function describeMarks({ change, omen: { side, cause, piece, cells } }: EventOf<'omen'>): Message {
  if (change === 'broken') return { text: `The marks of ${cause} fade.`, tone: 'news' };
  if (change === 'laid') {
    const marks = `${cause} marks ${plural(cells.length, 'cell')} for ${OBSTACLES[piece as ObstacleName].plural}`;
    if (side === 'player') return { text: `${marks}.`, tone: side };
    return { text: `Warning: ${marks}. Clear a cell to lift its mark.`, tone: 'death' };
  }
  const left = cells.length > 1 ? `${cells.length} marks of ${cause} are left` : `One mark of ${cause} is left`;
  return { text: cells.length > 0 ? `${left}.` : `The last mark of ${cause} is lifted.`, tone: 'news' };
}

const BLASTS: Record<Effect, string> = {
  row: 'A blaster sweeps its row',
  column: 'A blaster sweeps its column',
  square: 'A bomb goes off',
  color: 'A colour bomb goes off',
  cross: 'Two blasters make a cross',
  'wide-cross': 'A blaster and a bomb make a wide cross',
  'big-square': 'Two bombs go off together',
  'color-blasters': 'A colour bomb turns a colour into blasters',
  'color-bombs': 'A colour bomb turns a colour into bombs',
  board: 'Two colour bombs clear the board',
};

function describeBoard(event: BoardEvent | LevelEvent): Message[] {
  switch (event.type) {
    case 'shuffle': {
      const cause = event.reason === 'no-moves' ? 'No move is left' : 'The cascade will not end';
      return [{ text: `${cause}, so the board is shuffled.`, tone: 'news' }];
    }
    case 'blast': {
      const count = event.cells.length;
      return count > 0 ? [{ text: `${BLASTS[event.effect as Effect]}: ${plural(count, 'tile')}.`, tone: 'move' }] : [];
    }
    case 'break':
      return [...new Set(event.tiles.map(({ tile }) => tile.kind))].map((kind) =>
        describeBreak(event.tiles.filter(({ tile }) => tile.kind === kind).length, kind),
      );
    case 'unlock': {
      const count = event.cells.filter(({ left }) => left === 0).length;
      return count > 0 ? [describeBreak(count, 'lock')] : [];
    }
    case 'spread':
      return [{ text: `Another ${tileName(event.tile)} grows.`, tone: 'computer' }];
    case 'open':
      return [{ text: 'The curtain opens.', tone: 'news' }];
    case 'become':
    case 'create': {
      const specials = event.tiles.map(({ tile }) => `a ${tileName(tile)}`);
      return [{ text: `That leaves ${listed(specials, 'and')}.`, tone: 'move' }];
    }
    default:
      return [];
  }
}

/** `1 stone`, `2 blocks of ice` */
function counted(count: number, kind: string): string {
  if (!(kind in OBSTACLES)) return plural(count, kind);
  const traits = OBSTACLES[kind as ObstacleName];
  return `${count} ${count === 1 ? traits.noun : traits.plural}`;
}

const describeBreak = (count: number, kind: string): Message => ({
  text:
    kind === 'moss'
      ? `Moss is cut from ${plural(count, 'cell')}.`
      : `${counted(count, kind)} ${count > 1 ? 'break' : 'breaks'}.`,
  tone: 'move',
});

const COLOR_WORDS: Record<number, string> = { 2: 'double', 0.5: 'half', 0: 'immune' };

/** `double`, `Fury ×1.5`, `Keystone +24` */
function describeMultiplier({ name, factor, added }: Multiplier): string {
  if (added !== undefined) return `${name} ${factor < 1 ? '−' : '+'}${grouped(Math.abs(added))}`;
  return (name === COLOR_MULTIPLIER && COLOR_WORDS[factor]) || `${name} ×${Number(factor.toFixed(2))}`;
}

function describeHits(side: Side, who: string, verb: string, hits: readonly Hit[]): Message[] {
  return hits.flatMap((hit): Message[] => {
    const target = named(opponentOf(side), hit);
    if (hit.outcome === 'wasted') {
      return [{ text: `A hit by ${who} is wasted: ${target} has already fallen.`, tone: 'miss' }];
    }
    const why = hit.multipliers.length > 0 ? ` (${hit.multipliers.map(describeMultiplier).join(', ')})` : '';
    const shield = hit.absorbed > 0 ? `, and a shield takes ${grouped(hit.absorbed)}` : '';
    const blow: Message = {
      text: `${who} ${verb} ${target} for ${grouped(hit.damage)}${why}${shield}.`,
      tone: side,
    };
    if (hit.outcome === 'spared') return [blow, { text: `${target} stands fast.`, tone: 'news' }];
    return hit.outcome === 'killed' ? [blow, { text: `${target} falls.`, tone: 'death' }] : [blow];
  });
}

function describeAttack(attack: Attack): Message[] {
  const { side, attackers, hits, charged } = attack;
  const names = attackers.map((attacker) => named(side, attacker));
  return [
    ...(attackers.length === 0 ? [describeUnarmed(attack)] : []),
    ...describeHits(side, listed(names, 'and'), attackers.length > 1 ? 'hit' : 'hits', hits),
    ...charged.map((each): Message => ({ text: `${named(side, each)} has full mana.`, tone: 'news' })),
  ];
}

/** Tiles with which nobody attacks. */
function describeUnarmed({ source, side, color, cells: { length }, isFrozen, collects }: Attack): Message {
  const unit = UNIT_NOUNS[side];
  if (collects === 'crystals') {
    const who = side === 'player' ? 'You collect' : 'The computer collects';
    return { text: `${who} ${plural(length, 'crystal')}: ${length} mana for each ${unit}.`, tone: side };
  }
  if (collects && side === 'player') return { text: `You collect ${plural(length, 'coin')}.`, tone: side };
  if (collects) return { text: `The computer takes ${plural(length, 'coin')} off the board.`, tone: 'miss' };
  const reason = isFrozen ? `the ${color} ${unit} is frozen` : `no ${color} ${unit} is alive`;
  return { text: `The ${color} ${source} does nothing: ${reason}.`, tone: 'miss' };
}

function describeChange(kind: Exclude<Change['kind'], 'threatened'>, amount: number): string {
  if (kind === 'healed') return `heals by ${grouped(Number(amount.toFixed(1)))}`;
  if (kind === 'revived') return `rises again with ${grouped(amount)} health`;
  if (kind === 'bled') return `pays ${grouped(amount)} health`;
  if (kind === 'charged') return `gains ${amount} mana`;
  return kind === 'drained' ? `loses ${amount} mana` : CONDITIONS[kind].message(amount);
}

/** A charm acts often, so what it does alike to a whole team is one line. */
function describeCharm({ side, cause, hits, changes }: Cast): Message[] {
  const textOf = ({ kind, amount }: Change): string =>
    describeChange(kind as Exclude<typeof kind, 'threatened'>, amount);
  const lines = changes.map((change) => {
    const isShared =
      changes.filter((each) => each.side === change.side && textOf(each) === textOf(change)).length === LANES;
    return `${cause}: ${isShared ? `each ${UNIT_NOUNS[change.side]}` : named(change.side, change)} ${textOf(change)}.`;
  });
  return [...describeHits(side, cause, 'hits', hits), ...[...new Set(lines)].map((text) => ({ text, tone: side }))];
}

/** Less health than this would be written as 0. */
const LEAST_TOLD = 0.05;

function describeCast({ side, user, cause, hits, changes }: Cast): Message[] {
  const isWarning = changes[0]?.kind === 'threatened';
  const told = isWarning ? changes : changes.filter(({ amount }) => amount >= LEAST_TOLD);
  return [
    ...(user && !isWarning ? [{ text: `${named(side, user)} uses ${cause}.`, tone: 'news' } as const] : []),
    ...describeHits(side, cause, 'hits', hits),
    ...told.map((change): Message => {
      const target = named(change.side, change);
      if (change.kind === 'threatened') {
        return { text: `Warning: ${named(side, user!)} will use ${cause} on ${target}.`, tone: 'death' };
      }
      return {
        text: `${user ? '' : `${cause}: `}${target} ${describeChange(change.kind, change.amount)}.`,
        tone: side,
      };
    }),
  ];
}
