// A charm is data: rules, each of which multiplies damage, or has effects at some moment.
import {
  about,
  choice,
  integer,
  line,
  list,
  number,
  record,
  tagged,
  type Fields,
  type Shape,
} from '@campus/input/shape';
import { COLORS, type Color } from './colors';
import { EFFECT, type Effect } from './effects';
import { FACTS, type FactName } from './facts';

/** Hits that the charm's side deals, and those that it takes. */
export const MULTIPLIERS = ['dealt', 'taken'] as const;

/** Of the charm's own side, with their words. */
export const MOMENTS = {
  start: 'as a battle begins',
  turn: 'before each move',
  match: '',
  cast: 'after an ability',
  move: 'after each move',
  kill: 'when a foe falls',
};
export type Moment = keyof typeof MOMENTS;

export interface CharmRule {
  readonly when: Moment | (typeof MULTIPLIERS)[number];
  readonly if?: readonly FactName[];
  readonly every?: number;
  readonly percent?: number;
  readonly effects?: readonly Effect[];
}

export interface CharmDesign {
  readonly name: string;
  readonly holder?: string;
  readonly lure?: { readonly color: Color; readonly percent: number };
  readonly rules: readonly CharmRule[];
}

const IF = about(
  'Facts that must all hold. One that counts something multiplies the percent, or the tiles and percents of the effects.',
  list(choice(Object.keys(FACTS) as FactName[]), 1, 4),
);

const ruleShape = (when: string, fields: object): [string, Shape<CharmRule>] => [
  when,
  record({ when: choice([when]), if: IF, ...fields } as Fields<CharmRule>, { if: undefined, every: undefined }),
];

const PERCENT = about('Added to the damage, or taken off if below 0.', number(-75, 1000));
const EVERY = about("Only in every so many of its side's moves, beginning with the first.", integer(2, 100));

const RULE = tagged<CharmRule>(
  'when',
  Object.fromEntries([
    ...MULTIPLIERS.map((when) => ruleShape(when, { percent: PERCENT })),
    ...Object.keys(MOMENTS).map((when) => ruleShape(when, { every: EVERY, effects: list(EFFECT, 1, 8) })),
  ]),
);

export const CHARM = record<CharmDesign>(
  {
    name: line(40),
    holder: about("The enemy that has it, until it falls. If left out, the player's team does.", line(40)),
    lure: about(
      'A colour that falls in more often, for both sides.',
      record({ color: choice(COLORS), percent: number(1, 100) }),
    ),
    rules: list(RULE, 0, 8),
  },
  { holder: undefined, lure: undefined },
);
