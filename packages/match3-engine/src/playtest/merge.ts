import type { Checker } from '@campus/input';
import { joinRanges } from '@campus/statistics';
import { canonical } from '../canonical';
import { checker } from '../errors';
import { compileLevel } from '../level/parse-level';
import { checkConsistency } from './agreement';
import { optionsOf, paceOf, readPlayer, type BotName, type Player } from './players';
import { PLAYTEST_FORMAT, type Playtest } from './report';
import { Tally } from './tally';

/** Joins playtests of one level, seed, player and pace that cover different attempts, exactly and in any order. */
export function mergePlaytests<Name extends BotName | 'own' = BotName>(
  playtests: readonly Playtest<Name>[],
): Playtest<Name> {
  const check = checker('invalid-playtest');
  const parts = check.list('The playtests', playtests).map(migrated);
  const first = parts[0] ?? check.fail('There is no playtest to merge.');
  const compiled = compileLevel(first.level);
  const tally = new Tally(compiled);
  for (const part of parts) {
    for (const key of ['level', 'seed', 'bot', 'skill', 'boosters', 'pace'] as const) {
      if (canonical(part[key]) !== canonical(first[key])) check.fail(`The playtests differ in their ${key}.`);
    }
    tally.merge(part);
  }
  const ranges = rangesOf(parts);
  const pace = paceOf(check, compiled.level, first.pace);
  if (canonical(pace ?? undefined) !== canonical(first.pace)) check.fail("A playtest's pace does not fit its level.");
  for (const part of parts) checkConsistency(part, compiled);
  return tally.report(check.seed(first.seed), storedPlayerOf(check, first) as Player<Name>, pace, ranges);
}

function storedPlayerOf(check: Checker, part: Playtest): Player<BotName | 'own'> {
  if ((part.bot as string) === 'own') return { bot: 'own', boosters: true };
  const player = readPlayer(check, optionsOf(part));
  return player.bot === part.bot ? player : check.fail("A playtest's bot is missing, or does not fit its skill.");
}

/** A level of version 1 has no countdown, and no points for moves left. */
function migrated(stored: unknown): Playtest {
  const check = checker('invalid-playtest');
  const part = check.record('A playtest', stored);
  const added = check.format(part.format, PLAYTEST_FORMAT) === 1 && { countdownLosses: 0, scoreTimesMovesLeft: 0 };
  return { ...part, ...added, level: compileLevel(part.level).level } as Playtest;
}

function rangesOf(parts: readonly Playtest[]): [number, number][] {
  const check = checker('invalid-playtest');
  const ranges = parts
    .flatMap((part) => check.list("A playtest's ranges", part.ranges))
    .map((range) => check.list('A range', range, 2))
    .map(([start, count]) => ({
      firstIndex: check.integer('firstIndex', start, 0),
      games: check.integer('attempts', count, 1),
    }));
  const refuse = (index: number): never =>
    check.fail(`Attempt ${index} is in two of the playtests. Give each its own firstIndex.`);
  return joinRanges(ranges, refuse).map(({ firstIndex, games }) => [firstIndex, games]);
}
