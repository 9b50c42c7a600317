// The goals that the editor offers for a draft.
import { STANDARD_SPECIALS } from '@campus/match3-engine';
import { effectsOf, legend } from '../../levels/things';
import { isBlank, type Draft, type DraftGoal } from '../draft/draft';
import { draftGoalOf } from '../draft/file';
import { lettersOf, specialsIn } from '../draft/signs';

interface GoalChoice {
  /** With an amount to start from. */
  readonly goal: DraftGoal;
  /** Whether the draft has what it is about. */
  readonly isDrawn: boolean;
}

export const keyOf = ({ verb, subject }: DraftGoal): string => `${verb} ${subject}`;

export const isCounted = ({ verb }: DraftGoal): boolean => verb === 'collect' || verb === 'score';

export function goalText({ verb, subject }: DraftGoal): string {
  if (verb === 'score') return 'Score';
  if (verb !== 'collect') return `${verb === 'clear' ? 'Clear' : 'Spread'} the ${legend.name(subject)}`;
  // With the word "gems", it would not fit its list.
  if (/^[A-Z]$/.test(subject)) return `Collect ${legend.name(subject)}`;
  const isSpecial = STANDARD_SPECIALS.some(({ name }) => name === subject);
  return `Collect ${legend.goalName({ collect: subject, count: 2 })}${isSpecial ? 's' : ''}`;
}

/** Each once, the likeliest first. The draft's own goals, and its curtains', are always among them. */
export function goalChoices(draft: Draft): GoalChoice[] {
  const { pieces, layers, layerMaps, buried, goals } = draft;
  const tiles = draft.tiles
    .flat()
    .map((sign) => sign.replace(/\(.*/, ''))
    .join('');
  const choice = (verb: DraftGoal['verb'], subject: string, isDrawn: boolean, count = ''): GoalChoice => ({
    goal: { verb, subject, count },
    isDrawn,
  });
  const collect = (subject: string, isDrawn = false): GoalChoice => choice('collect', subject, isDrawn, '1');
  const removable = pieces.filter(({ exits, hits, hitBy }) => exits || (hits !== 'endless' && hitBy?.length !== 0));
  const effects = effectsOf(pieces);
  const choices = [
    choice('clear', 'jelly', !isBlank(draft.jelly)),
    choice('clear', 'locks', !isBlank(draft.locks)),
    choice('clear', 'crates', /\d/.test(tiles)),
    choice('clear', 'stones', tiles.includes('%')),
    choice('clear', 'moss', tiles.includes('~')),
    ...removable.map(({ name, mark }) => choice('clear', name, tiles.includes(mark))),
    ...layers.map(({ name, spreads }) => choice(spreads ? 'cover' : 'clear', name, !isBlank(layerMaps[name]!))),
    collect('$', tiles.includes('$')),
    ...buried.map(({ name }) => collect(name, true)),
    ...effects.flatMap((effect) => ('item' in effect ? collect(effect.item) : [])),
    ...lettersOf(draft).map((letter) => choice('collect', letter, true, '30')),
    ...[...removable, ...layers.filter(({ spreads }) => !spreads), ...specialsIn(draft)].map(({ name }) =>
      collect(name),
    ),
    ...['stone', 'crate', 'moss', 'jelly', 'locks'].map((name) => collect(name)),
    choice('score', '', true, '5000'),
    ...[...goals, ...draft.curtains.map(({ opens }) => draftGoalOf(opens))].map((goal) => ({ goal, isDrawn: false })),
  ];
  const keys = choices.map(({ goal }) => keyOf(goal));
  return choices.filter((_, i) => keys.indexOf(keys[i]!) === i);
}

/** The first that is about something drawn, and is not yet a goal. */
export function nextGoal(draft: Draft): DraftGoal {
  const choices = goalChoices(draft);
  const isNew = ({ goal, isDrawn }: GoalChoice): boolean => isDrawn && !draft.goals.map(keyOf).includes(keyOf(goal));
  return (choices.find(isNew) ?? choices.find(({ goal }) => goal.verb === 'score')!).goal;
}
