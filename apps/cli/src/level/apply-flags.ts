// How flags apply to the levels that were read: their budgets, their starters, and who plays them.
import { listed, plural, shown } from '@campus/input';
import { Match3Error, parseLevel, USUAL_PACE, type Level, type Pace, type PlayerOptions } from '@campus/match3-engine';
import { specialsOf } from '@campus/reports';
import { check } from '../failure';
import { nameOfFile } from '../input/read-file';
import { squash, type Values } from '../input/settings';
import { printStderr } from '../output/terminal';
import { usable, type LevelFile } from './files/level-files';
import type { SHARED_SETTINGS } from './settings';

type FlagValues = Values<typeof SHARED_SETTINGS>;

const isTimed = ({ level }: LevelFile): boolean => level.seconds !== undefined;

/** The flag that gives a level its budget. An endless one takes either, but with no goal it cannot have a time limit. */
function flagFor({ level }: LevelFile, { moves }: FlagValues): 'moves' | 'seconds' {
  if (level.endless) return moves === undefined && level.goals.length > 0 ? 'seconds' : 'moves';
  return level.seconds === undefined ? 'moves' : 'seconds';
}

/** No flag turns moves into seconds or back, so one that fits only some of the levels says so. */
function checkBudgets(files: readonly LevelFile[], values: FlagValues): void {
  if ((values.moves === undefined) === (values.seconds === undefined)) return;
  const [given, other] = values.moves === undefined ? ['seconds', 'moves'] : ['moves', 'seconds'];
  const skipped = files.filter((each) => flagFor(each, values) !== given);
  if (skipped.length === 0) return;
  const kind = `${given === 'moves' ? 'a' : 'no'} time limit`;
  if (skipped.length < files.length) {
    return printStderr(
      `--${given} leaves alone ${plural(skipped.length, 'level')} with ${kind}. Add --${other} for that kind.`,
    );
  }
  const subject = files.length === 1 ? nameOfFile(files[0]!.file) : 'Each of these levels';
  check.fail(`${subject} has ${kind}, so --${given} does not apply. Use --${other}.`);
}

function startersFor({ file, level }: LevelFile, bought: readonly string[]): string[] {
  const names = specialsOf(level).map(({ name }) => name);
  return bought.map(
    (wanted) =>
      names.find((name) => name === wanted) ??
      names.find((name) => squash(name) === squash(wanted)) ??
      check.fail(
        `--starters: ${nameOfFile(file)} has no special tile ${shown(wanted)}. It has ${listed(names, 'and')}.`,
      ),
  );
}

function levelWithFlags(each: LevelFile, values: FlagValues): Level {
  const { file, level } = each;
  const flag = flagFor(each, values);
  // Only an endless level may have no goal, so such a one stays endless.
  const budget = level.goals.length > 0 ? values[flag] : undefined;
  if (budget === undefined && !values.starters) return level;
  try {
    return parseLevel({
      ...level,
      ...(budget !== undefined && { [flag]: budget, ...(level.endless && { endless: false }) }),
      ...(values.starters && {
        starters: [...(level.starters ?? []), ...startersFor(each, values.starters)],
        // A starter may spoil the lesson's move, which no bot needs.
        lesson: undefined,
      }),
    });
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    return check.fail(`${nameOfFile(file)} cannot be played with these flags. ${error.message}`);
  }
}

export function applyFlags(files: readonly LevelFile[], values: FlagValues): LevelFile[] {
  checkBudgets(files, values);
  return usable(files, (each) => ({ ...each, level: levelWithFlags(each, values) }));
}

/** The player that the flags name. It says so if --boosters is of no use. */
export function playerFor(files: readonly LevelFile[], { bot, skill, boosters }: PlayerOptions): PlayerOptions {
  if (boosters && files.every(({ level: { boosters: stock } }) => stock.hammer + stock.swap + stock.shuffle === 0)) {
    printStderr('--boosters changes nothing, since no level has any. Give one "boosters": { "hammer": 1 }.');
  }
  return { bot, skill, boosters };
}

/** `verb` is what cannot be done to an endless level. */
export function checkHasEnd(each: LevelFile, verb: string, advice = 'Give it moves and goals'): LevelFile {
  if (!each.level.endless) return each;
  return check.fail(`${nameOfFile(each.file)} is an endless level, which cannot be ${verb}. ${advice}.`);
}

/** The bots' pace. It says so if a flag for it is of no use. */
export function paceFor(files: readonly LevelFile[], { moveSeconds, stepSeconds }: FlagValues): Pace {
  if ((moveSeconds ?? stepSeconds) !== undefined && !files.some(isTimed)) {
    printStderr('The pace changes nothing, since it counts only against a time limit.');
  }
  return { move: moveSeconds ?? USUAL_PACE.move, step: stepSeconds ?? USUAL_PACE.step };
}
