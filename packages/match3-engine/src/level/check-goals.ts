import { plural } from '@campus/input';
import { colorOf, isColored, NO_COLOR } from '../field/codes';
import { RELIC } from '../field/pieces';
import { COLUMNS_WITH, countCells } from './goals';
import type { Goal } from './level';
import { refuse } from './mistake';
import type { Plan } from './plan';

const subjectOf = (goal: Goal): string => ('clear' in goal ? goal.clear : 'collect' in goal ? goal.collect : 'score');

/** Refuses a goal that is met at the start, or plainly never can be. */
export function checkGoals(plan: Plan): void {
  const { goals, stars } = plan.level;
  goals.forEach((goal, i) => {
    const first = goals.findIndex((other) => subjectOf(other) === subjectOf(goal));
    const problem = first < i ? `goals[${first}] asks for the same. Keep one.` : problemOf(plan, goal);
    if (problem !== null) refuse(['goals', i], problem);
  });
  if (stars && stars[0]! > stars[1]!) refuse(['stars'], 'the third star cannot need less than the second.');
}

function problemOf(plan: Plan, goal: Goal): string | null {
  if ('score' in goal) return null;
  if ('clear' in goal) {
    return countCells(plan, COLUMNS_WITH[goal.clear]) > 0 ? null : `the level has no ${goal.clear} to clear.`;
  }
  const { collect, count } = goal;
  if (collect === '$' && plan.course.exits.length === 0) return 'the level has no exit for relics.';
  const most = collect === '$' ? relicsIn(plan) : tilesIn(plan, collect);
  if (count <= most) return null;
  const noun = collect === '$' ? 'relic' : `${collect} tile`;
  return `it asks for ${plural(count, noun)}, but the level has ${most === 0 ? 'none' : `at most ${most}`}.`;
}

const relicsIn = (plan: Plan): number =>
  plan.givenCodes.filter((code) => code === RELIC).length + (plan.level.relics?.count ?? 0);

function tilesIn(plan: Plan, letter: string): number {
  const { level, field, rules } = plan;
  const isDrawn = level.colors.includes(letter) && level.weights[letter] !== 0;
  if (isDrawn && level.refill !== 'none') return Infinity;
  const colors = [field.palette.indexOf(letter), ...(isDrawn ? [NO_COLOR] : [])];
  const given = plan.givenCodes.filter((code) => isColored(code) && colors.includes(colorOf(code))).length;
  // A match may leave a special tile of its colour, which counts again. That uses up three tiles or layers of lock.
  return rules.specials ? given + Math.floor((given + plan.locks.total) / 3) : given;
}
