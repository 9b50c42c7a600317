import { listed, type Checker } from '@campus/input';
import { mixSeed, streamState, type Seed } from '@campus/random';
import type { Rate } from '@campus/statistics';
import { playerIn, readPlayer, skillOf, type PlayerOptions } from '../bots/players';
import { LEVEL_FORMAT, type Level } from '../level/format/level';
import { parseLevel } from '../level/parse-level';
import { checker, Match3Error } from '../model/errors';
import type { Shared } from '../pack/pack';
import { LevelBuilder } from './builder';
import { evaluateLevel, MOVES, type DrawnFile, type Rejection, type Requirements } from './evaluate';
import { colorsMechanic, combine, ownMechanics, standardMechanics, wordFor, type Mechanic } from './mechanics';
import { outlinesFor, type Size } from './outlines';
import { RandomPicker } from './picker';

const OPTIONS = ['winRate', 'seed', 'index', 'rows', 'cols', 'mechanics', 'like', 'bot', 'skill'];
const SIDES = { least: 5, most: 16 };
const USUAL_SIDES = [7, 8, 9];
const USUAL_COLORS = 'RGBYPO';
const FEWEST_COLORS = 4;
/** Of the tries, so many keep the outline and the leading mechanic that the level's index gives it. */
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
 * Draws levels until one is worth keeping, and tunes it: a symmetric board with two or three mechanics, 12 to 40 moves, and
 * goals that can be met but that random play seldom meets. If none can be had, it throws `no-level`.
 */
export function generateLevel(options: GenerateOptions): GeneratedLevel {
  const check = checker('invalid-option');
  check.record('the options', options, OPTIONS);
  const seed = check.seed(options.seed);
  const index = check.integer('index', options.index ?? 0, 0);
  const winRate = check.share('winRate', options.winRate);
  const like = likeOf(check, options.like);
  const { pool, leads } = mechanicsOf(check, options, like);
  // A player who is little better than random play cannot be far from it.
  const byLuck = Math.max(0.02, winRate * (1 - 1.5 * Math.min(0.5, skillOf(readPlayer(check, options)))));
  const requirements: Requirements = { winRate, seed: `${seed} ${index}`, player: playerIn(options), byLuck };

  const base = mixSeed(`generate ${seed}`);
  const outlines = outlinesFor(sizesOf(check, options), new RandomPicker(base));
  const turn = new RandomPicker(streamState(mixSeed(`ideas ${seed}`), Math.floor(index / leads.length))).shuffled(
    leads,
  );
  const picker = new RandomPicker(streamState(base, index));
  const rejections = new Map<Rejection, number>();
  for (let tried = 0; tried < TRIES.all; tried++) {
    const outline = tried < 2 * TRIES.inTurn ? outlines[index % outlines.length]! : picker.pick(outlines);
    const lead = tried < TRIES.inTurn ? turn[index % turn.length]! : picker.pick(leads);
    // At last, mechanics that will not go together are tried alone, and those that are too easy get colours to collect.
    const isLate = tried >= TRIES.all / 2;
    const chosen = combine(lead, isLate ? [colorsMechanic()] : pool, picker.pick(isLate ? [1, 2] : [2, 2, 3]), picker);
    const colorsOf = colorsFor(like, chosen);
    const builder = new LevelBuilder(outline, colorsOf(FEWEST_COLORS), picker);
    // Some choices of mechanics, such as relics alone, can only give a bare board.
    const isDrawn =
      chosen.every(({ draw }) => draw(builder)) && !builder.isCrowded && !(builder.isBare && tried < TRIES.inTurn / 2);
    const name = `${wordFor(lead, picker)} ${outline.name}`;
    const outcome = isDrawn
      ? evaluateWithColors((count) => fileOf(name, builder, { ...like, colors: colorsOf(count) }), requirements, picker)
      : 'no room';
    if (typeof outcome !== 'string') return { ...outcome, mechanics: chosen.map(({ name }) => name) };
    rejections.set(outcome, (rejections.get(outcome) ?? 0) + 1);
  }
  // Drawings that were played say more than those that found no room.
  if (rejections.size > 1) rejections.delete('no room');
  const [commonest] = [...rejections].reduce((most, each) => (each[1] > most[1] ? each : most));
  const problem = `None of ${TRIES.all} levels that were drawn is worth keeping. ${CAUSES[commonest]}`;
  throw new Match3Error('no-level', problem);
}

const CAUSES: Readonly<Record<Rejection, string>> = {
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
  check.record('like', given);
  const { colors = USUAL_COLORS, specials = true, pieces, layers, scoring } = given;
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

function mechanicsOf(
  check: Checker,
  { mechanics }: GenerateOptions,
  like: Like,
): { pool: Mechanic[]; leads: Mechanic[] } {
  const own = ownMechanics(like);
  const all = [...own, ...standardMechanics().filter(({ name }) => !own.some((each) => each.name === name))];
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

/** So many of its colours, with any that the chosen mechanics' pieces wait for. */
function colorsFor({ colors, pieces = [], layers = [] }: Like, chosen: readonly Mechanic[]): (count: number) => string {
  const needed = [...pieces, ...layers]
    .filter((each) => chosen.some((mechanic) => mechanic.name === each.name))
    .flatMap(({ hitBy = [] }) => hitBy.filter((cause) => cause.length === 1));
  const byNeed = [...new Set([...needed, ...colors])];
  return (count) => [...new Set([...colors, ...needed])].filter((letter) => byNeed.indexOf(letter) < count).join('');
}

/** Five colours come first. One more or fewer makes a level far harder or easier. */
function evaluateWithColors(
  fileWith: (colors: number) => DrawnFile,
  requirements: Requirements,
  picker: RandomPicker,
): Rejection | Omit<GeneratedLevel, 'mechanics'> {
  const usual = fileWith(FEWEST_COLORS + 1);
  const outcome = evaluateLevel(usual, requirements);
  // Four colours play themselves, so they are seldom the way out.
  const needsFewer = (outcome === 'too hard' || outcome === 'stuck') && picker.chance(0.25);
  if (!needsFewer && outcome !== 'too easy') return outcome;
  const other = fileWith(FEWEST_COLORS + (needsFewer ? 0 : 2));
  return other.colors === usual.colors ? outcome : evaluateLevel(other, requirements);
}

function fileOf(name: string, builder: LevelBuilder, { colors, specials, pieces, layers, scoring }: Like): DrawnFile {
  const { tiles, layers: maps } = builder.maps();
  const { jelly, locks, ...layerMaps } = maps;
  const { slide, ...extras } = builder.extras;
  const file = {
    format: LEVEL_FORMAT,
    ...{ name, colors, moves: MOVES.most, specials, slide: slide || undefined, pieces, layers, tiles, jelly, locks },
    layerMaps: Object.keys(layerMaps).length > 0 ? layerMaps : undefined,
    ...extras,
    goals: builder.goals,
    scoring,
  };
  return JSON.parse(JSON.stringify(file)) as DrawnFile;
}
