import { listed, type Checker } from '@campus/input';
import { mixSeed, streamState, type Seed } from '@campus/random';
import type { Rate } from '@campus/statistics';
import { checker, Match3Error } from '../errors';
import { LEVEL_FORMAT, type Level } from '../level/level';
import { parseLevel } from '../level/parse-level';
import type { Shared } from '../pack/pack';
import { PLAYER_KEYS, playerIn, readPlayer, skillOf, type PlayerOptions } from '../playtest/players';
import { audition, MOVES, type Brief, type Fault, type LevelFile } from './audition';
import { Dice } from './dice';
import { colorsIdea, combine, ownIdeas, standardIdeas, wordFor, type Idea } from './ideas';
import { outlinesFor } from './outlines';
import { Sketch } from './sketch';
import type { Size } from './spots';

export { MECHANICS } from './ideas';

const SIDES = { least: 5, most: 16 };
const USUAL_SIDES = [7, 8, 9];
const USUAL_COLORS = 'RGBYPO';
const FEWEST_COLORS = 4;
/** Of the tries, so many keep the outline and the leading idea that the level's index gives it. */
const TRIES = { inTurn: 60, all: 600 };

/** What decides a generated level. */
export interface GenerateOptions extends Omit<PlayerOptions, 'boosters'> {
  /** The share of attempts that should be won: above 0, and up to 1. */
  readonly winRate: number;
  /** The same seed and index give the same level. */
  readonly seed: Seed;
  /** Its number among the seed's levels, which take the outlines and the mechanics in turn. The default is 0. */
  readonly index?: number | undefined;
  /** From 5 to 16. The default is 7 to 9. */
  readonly rows?: number | undefined;
  /** Likewise. */
  readonly cols?: number | undefined;
  /** What it may be made of: names from `MECHANICS`, and those of the pieces and layers of `like`. The default is all. */
  readonly mechanics?: readonly string[] | undefined;
  /** A pack or a level, whose pieces, layers, special tiles, scoring and colours it takes. */
  readonly like?: (Shared & { readonly colors?: string }) | undefined;
}

/** A level that is tuned and ready. */
export interface GeneratedLevel {
  /** As `parseLevel` gives it. */
  readonly level: Level;
  /** The same without its defaults, to be saved and read by people. */
  readonly file: Readonly<Record<string, unknown>>;
  /** What it is made of. */
  readonly mechanics: readonly string[];
  /** From attempts that it was not tuned on. */
  readonly winRate: Rate;
}

/**
 * Draws levels until one is worth keeping, and tunes it: a symmetric board with two or three ideas, 12 to 40 moves, and
 * goals that can be met but that random play seldom meets. If none can be had, it throws `no-level`.
 */
export function generateLevel(options: GenerateOptions): GeneratedLevel {
  const check = checker('invalid-option');
  check.record('the options', options, [
    'winRate',
    'seed',
    'index',
    'rows',
    'cols',
    'mechanics',
    'like',
    ...PLAYER_KEYS.slice(0, 2),
  ]);
  const seed = check.seed(options.seed);
  const index = check.integer('index', options.index ?? 0, 0);
  const winRate = check.share('winRate', options.winRate);
  const like = likeOf(check, options.like);
  const { pool, leads } = ideasOf(check, options, like);
  // A player who is little better than random play cannot be far from it.
  const byLuck = Math.max(0.02, winRate * (1 - 1.5 * Math.min(0.5, skillOf(readPlayer(check, options)))));
  const brief: Brief = { winRate, seed: `${seed} ${index}`, player: playerIn(options), byLuck };

  const base = mixSeed(`generate ${seed}`);
  const outlines = outlinesFor(sizesOf(check, options), new Dice(base));
  const turn = new Dice(streamState(mixSeed(`ideas ${seed}`), Math.floor(index / leads.length))).shuffled(leads);
  const dice = new Dice(streamState(base, index));
  const faults = new Map<Fault, number>();
  for (let tried = 0; tried < TRIES.all; tried++) {
    const outline = tried < 2 * TRIES.inTurn ? outlines[index % outlines.length]! : dice.pick(outlines);
    const lead = tried < TRIES.inTurn ? turn[index % turn.length]! : dice.pick(leads);
    // At last, mechanics that will not go together are tried alone, and those that are too easy get colours to collect.
    const isLate = tried >= TRIES.all / 2;
    const ideas = combine(lead, isLate ? [colorsIdea()] : pool, dice.pick(isLate ? [1, 2] : [2, 2, 3]), dice);
    const colorsOf = colorsFor(like, ideas);
    const sketch = new Sketch(outline, colorsOf(FEWEST_COLORS), dice);
    // Some choices of mechanics, such as relics alone, can only give a bare board.
    const isDrawn =
      ideas.every(({ draw }) => draw(sketch)) && !sketch.isCrowded && !(sketch.isBare && tried < TRIES.inTurn / 2);
    const name = `${wordFor(lead, dice)} ${outline.name}`;
    const outcome = isDrawn
      ? tryOut((count) => fileOf(name, sketch, { ...like, colors: colorsOf(count) }), brief, dice)
      : 'no room';
    if (typeof outcome !== 'string') return { ...outcome, mechanics: ideas.map(({ name }) => name) };
    faults.set(outcome, (faults.get(outcome) ?? 0) + 1);
  }
  // Drawings that were played say more than those that found no room.
  if (faults.size > 1) faults.delete('no room');
  const [commonest] = [...faults].reduce((most, each) => (each[1] > most[1] ? each : most));
  throw new Match3Error(
    'no-level',
    `None of ${TRIES.all} levels that were drawn is worth keeping. ${CAUSES[commonest]}`,
  );
}

const CAUSES: Readonly<Record<Fault, string>> = {
  'no room': 'Most had no room for their mechanics: try a larger board.',
  invalid: 'Most are no valid level, as when nothing can break what a goal must clear: try other mechanics.',
  countdown: 'Most are lost to a countdown too often: give it more moves.',
  'too easy': `Most need fewer than ${MOVES.least} moves: try a higher win rate, more mechanics or more colours.`,
  'too hard': `Most need more than ${MOVES.most} moves: try a lower win rate, other mechanics or a larger board.`,
  stuck: 'Most run out of moves to make: try a larger board.',
  dull: 'Most have a goal that is always met: try other mechanics.',
  lucky: 'Random play wins most too often: try other mechanics, or a better player.',
  untunable: 'Most could not be brought to that win rate.',
};

type Like = Shared & { readonly colors: string };

/** Its definitions are checked once, so that a mistake in them is not taken for a bad drawing. */
function likeOf(check: Checker, given: GenerateOptions['like'] = {}): Like {
  const {
    colors = USUAL_COLORS,
    specials = true,
    pieces,
    layers,
    scoring,
  } = check.record('like', given) as typeof given;
  const like = {
    colors,
    specials,
    ...(pieces?.length && { pieces }),
    ...(layers?.length && { layers }),
    ...(scoring && { scoring }),
  };
  parseLevel({ ...like, endless: true, tiles: new Array<string>(SIDES.least).fill('?'.repeat(SIDES.least)) });
  return like;
}

function ideasOf(check: Checker, { mechanics }: GenerateOptions, like: Like): { pool: Idea[]; leads: Idea[] } {
  const own = ownIdeas(like);
  const all = [...own, ...standardIdeas().filter(({ name }) => !own.some((each) => each.name === name))];
  if (mechanics === undefined) return { pool: all, leads: own.length > 0 ? own : all };
  const names = all.map(({ name }) => name);
  const chosen = check.list('mechanics', mechanics).map((name) => check.choice('A mechanic', name, names));
  if (chosen.length === 0) check.fail(`mechanics is empty. Use ${listed(names)}.`);
  const pool = all.filter(({ name }) => chosen.includes(name));
  return { pool, leads: pool };
}

function sizesOf(check: Checker, options: GenerateOptions): Size[] {
  const [heights, widths] = (['rows', 'cols'] as const).map((key) =>
    options[key] === undefined ? USUAL_SIDES : [check.integer(key, options[key], SIDES.least, SIDES.most)],
  ) as [number[], number[]];
  const sizes = heights.flatMap((rows) => widths.map((cols) => ({ rows, cols })));
  // With the size left open, the smallest boards are too cramped for an outline.
  return sizes.length === USUAL_SIDES.length ** 2 ? sizes.filter(({ rows, cols }) => rows + cols >= 16) : sizes;
}

/** So many of its colours, with any that the ideas' pieces wait for. */
function colorsFor({ colors, pieces = [], layers = [] }: Like, ideas: readonly Idea[]): (count: number) => string {
  const needed = [...pieces, ...layers]
    .filter((each) => ideas.some((idea) => idea.name === each.name))
    .flatMap(({ hitBy = [] }) => hitBy.filter((cause) => cause.length === 1));
  const byNeed = [...new Set([...needed, ...colors])];
  return (count) => [...new Set([...colors, ...needed])].filter((letter) => byNeed.indexOf(letter) < count).join('');
}

/** Five colours come first. One more or fewer makes a level far harder or easier. */
function tryOut(
  fileWith: (colors: number) => LevelFile,
  brief: Brief,
  dice: Dice,
): Fault | Omit<GeneratedLevel, 'mechanics'> {
  const usual = fileWith(FEWEST_COLORS + 1);
  const outcome = audition(usual, brief);
  // Four colours play themselves, so they are seldom the way out.
  const needsFewer = (outcome === 'too hard' || outcome === 'stuck') && dice.chance(0.25);
  if (!needsFewer && outcome !== 'too easy') return outcome;
  const other = fileWith(FEWEST_COLORS + (needsFewer ? 0 : 2));
  return other.colors === usual.colors ? outcome : audition(other, brief);
}

function fileOf(name: string, sketch: Sketch, { colors, specials, pieces, layers, scoring }: Like): LevelFile {
  const { tiles, layers: maps } = sketch.maps();
  const { jelly, locks, ...layerMaps } = maps;
  const { slide, ...extras } = sketch.extras;
  const file = {
    format: LEVEL_FORMAT,
    ...{ name, colors, moves: MOVES.most, specials, slide: slide || undefined, pieces, layers, tiles, jelly, locks },
    layerMaps: Object.keys(layerMaps).length > 0 ? layerMaps : undefined,
    ...extras,
    goals: sketch.goals,
    scoring,
  };
  return JSON.parse(JSON.stringify(file)) as LevelFile;
}
