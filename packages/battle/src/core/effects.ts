// What abilities and charms are made of. A row gives an effect's numbers in the file, its words and its rule.
import { plural } from '@campus/input';
import { about, choice, integer, number, record, tagged, type Fields, type Shape } from '@campus/input/shape';
import type { Fight } from './fight';
import { isAlive, type LiveFighter } from './fighter';
import { PIECES, type PieceName } from './pieces';

export const AIMS = ['foe', 'ally'] as const;
export type Aim = (typeof AIMS)[number];

interface Amounts {
  readonly tiles: number;
  readonly percent: number;
  readonly moves: number;
  readonly mana: number;
  readonly count: number;
  readonly layers: number;
}

const AMOUNTS: Fields<Amounts> = {
  tiles: about("Damage, as so many tiles of the user's colour would do.", integer(1, 1000)),
  percent: about("Of the receiver's full health.", number(1, 1000)),
  moves: about('How long it lasts.', integer(1, 100)),
  mana: about('How much.', integer(1, 1000)),
  count: about('How many cells.', integer(1, 20)),
  layers: about('The hits that each one takes.', integer(1, 3)),
};

export interface Effect extends Partial<Amounts> {
  readonly do: EffectName;
  /** The target, if left out. */
  readonly on?: ReachName;
}

interface Traits<Own = Partial<Amounts>> {
  readonly amounts: readonly (keyof Own)[];
  /** One for the board is applied once, to its user. */
  readonly isFor: Aim | 'board';
  /** Whether it can fell a unit. */
  readonly strikes?: boolean;
  readonly reachesFallen?: boolean;
  /** `whom` may be empty. */
  readonly text: (whom: string, amounts: Own) => string;
  readonly apply: (fight: Fight, receiver: LiveFighter, amounts: Own, user: LiveFighter) => void;
}

/** An effect has been read with just the amounts that its row lists. */
const row = <Key extends keyof Amounts = never>(traits: Traits<Pick<Amounts, Key>> & { amounts: Key[] }): Traits =>
  traits as Traits;

const shareOf = ({ unit }: LiveFighter, percent: number): number => (percent / 100) * unit.health;

/** The row of an effect that asks for pieces, which come once the board is at rest. */
const placing = (piece: PieceName, amounts: ('count' | 'layers')[]): Traits => ({
  amounts,
  isFor: 'board',
  text: (_, { count }) => PIECES[piece].text(count!),
  apply: (fight, { lane }, { count, layers = 1 }) =>
    void fight.orders.push({ side: fight.side, lane, cause: fight.cause, piece, count: count!, layers }),
});

export const EFFECTS = {
  hit: row({
    amounts: ['tiles'],
    isFor: 'foe',
    strikes: true,
    text: (whom, { tiles }) => `hits ${whom} for ${plural(tiles, 'tile')}`,
    apply: (fight, foe, { tiles }, user) => fight.hit([user], foe, tiles),
  }),
  leech: row({
    amounts: ['tiles'],
    isFor: 'foe',
    strikes: true,
    text: (whom, { tiles }) => `steals ${plural(tiles, 'tile')} of health${whom && ` from ${whom}`}`,
    apply(fight, foe, { tiles }, user) {
      const before = foe.health;
      fight.hit([user], foe, tiles);
      fight.heal(user, before - foe.health);
    },
  }),
  burn: row({
    amounts: ['tiles', 'moves'],
    isFor: 'foe',
    text: (whom, { tiles, moves }) => `burns ${whom} for ${plural(tiles, 'tile')}, ${plural(moves, 'move')} running`,
    apply: (fight, foe, { tiles, moves }, { lane }) => fight.burn(foe, moves, { lane, tiles }),
  }),
  freeze: row({
    amounts: ['moves'],
    isFor: 'foe',
    text: (whom, { moves }) => `freezes ${whom} for ${plural(moves, 'move')}`,
    apply: (fight, foe, { moves }) => fight.lay(foe, 'frozen', moves),
  }),
  expose: row({
    amounts: ['moves'],
    isFor: 'foe',
    text: (whom, { moves }) => `doubles damage ${whom && `to ${whom}`} for ${plural(moves, 'move')}`,
    apply: (fight, foe, { moves }) => fight.lay(foe, 'exposed', moves),
  }),
  drain: row({
    amounts: [],
    isFor: 'foe',
    text: (whom) => `drains mana${whom && ` from ${whom}`}`,
    apply(fight, foe) {
      fight.recorder?.changed(foe, 'drained', foe.mana);
      foe.mana = 0;
      foe.warning = null;
    },
  }),
  heal: row({
    amounts: ['percent'],
    isFor: 'ally',
    text: (whom, { percent }) => `heals ${whom} by ${percent}%`,
    apply: (fight, ally, { percent }) => fight.heal(ally, shareOf(ally, percent)),
  }),
  revive: row({
    amounts: ['percent'],
    isFor: 'ally',
    reachesFallen: true,
    text: (whom, { percent }) => `heals ${whom} by ${percent}%, even if fallen`,
    apply: (fight, ally, { percent }) => fight.heal(ally, Math.max(1, shareOf(ally, percent))),
  }),
  shield: row({
    amounts: ['percent'],
    isFor: 'ally',
    text: (whom, { percent }) => `shields ${whom} for ${percent}% of full health`,
    apply: (fight, ally, { percent }) => fight.lay(ally, 'shielded', Math.max(1, Math.round(shareOf(ally, percent)))),
  }),
  charge: row({
    amounts: ['mana'],
    isFor: 'ally',
    text: (whom, { mana }) => `gives ${whom} ${mana} mana`,
    apply(fight, ally, { mana }) {
      // What costs no turn readies no ability, or abilities could follow one another for ever.
      const most = (ally.unit.ability?.mana ?? 0) - Number(fight.isFreeAction);
      const amount = Math.max(0, Math.min(mana, most - ally.mana));
      ally.mana += amount;
      fight.recorder?.changed(ally, 'charged', amount);
    },
  }),
  bleed: row({
    amounts: ['percent'],
    isFor: 'ally',
    text: (whom, { percent }) => `costs ${whom} ${percent}% of full health`,
    apply(fight, ally, { percent }) {
      // A price never fells the one who pays it.
      const amount = Math.min(Math.round(shareOf(ally, percent)), Math.ceil(ally.health) - 1);
      ally.health -= amount;
      fight.recorder?.changed(ally, 'bled', amount);
    },
  }),
  steady: row({
    amounts: ['moves'],
    isFor: 'ally',
    text: (whom, { moves }) => `keeps ${whom} from falling for ${plural(moves, 'move')}`,
    apply: (fight, ally, { moves }) => fight.lay(ally, 'steadfast', moves),
  }),
  enrage: row({
    amounts: [],
    isFor: 'ally',
    text: (whom) => `enrages ${whom}`,
    apply: (fight, ally) => fight.lay(ally, 'enraged', 1),
  }),
  blaster: placing('blaster', ['count']),
  bomb: placing('bomb', ['count']),
  'color-bomb': placing('color-bomb', ['count']),
  lock: placing('lock', ['count', 'layers']),
  crate: placing('crate', ['count', 'layers']),
  moss: placing('moss', ['count']),
};

type EffectName = keyof typeof EFFECTS;

interface Reach {
  /** Whose side it lands on, if not the target's. */
  readonly side?: Aim;
  readonly includes: (lane: number, target: number, user: number) => boolean;
  /** Its receivers in words, given those for the target. */
  readonly whom: (target: string) => string;
}

type ReachName = 'target' | 'neighbours' | 'self' | 'allies' | 'foes';

export const REACHES: Readonly<Record<ReachName, Reach>> = {
  target: { includes: (lane, target) => lane === target, whom: (target) => target },
  neighbours: {
    includes: (lane, target) => Math.abs(lane - target) === 1,
    whom: (target) => (target ? `${target}'s neighbours` : 'neighbours'),
  },
  self: { side: 'ally', includes: (lane, _, user) => lane === user, whom: () => 'its user' },
  allies: { side: 'ally', includes: () => true, whom: () => 'all allies' },
  foes: { side: 'foe', includes: () => true, whom: () => 'all foes' },
};

/** `target` is a lane on the side that `aim` names. */
export function applyEffect(fight: Fight, user: LiveFighter, effect: Effect, aim: Aim, target: number): void {
  const { apply, isFor, reachesFallen } = EFFECTS[effect.do];
  if (isFor === 'board') return apply(fight, user, effect, user);
  const { side = aim, includes } = REACHES[effect.on ?? 'target'];
  for (const receiver of side === 'ally' ? fight.allies : fight.foes) {
    if (includes(receiver.lane, target, user.lane) && (reachesFallen || isAlive(receiver))) {
      apply(fight, receiver, effect, user);
    }
  }
}

/** Some effects as one phrase, which says no verb twice running. */
export function effectsText(effects: readonly Effect[], targetOf: (effect: Effect) => string): string {
  return effects
    .map((effect, i) => {
      const whom = REACHES[effect.on ?? 'target'].whom(targetOf(effect));
      const phrase = EFFECTS[effect.do].text(whom, effect).replace('  ', ' ').trim();
      return effect.do === effects[i - 1]?.do ? phrase.replace(/^\w+ /, '') : phrase;
    })
    .map((phrase, i) => (i > 0 && i === effects.length - 1 ? `and ${phrase}` : phrase))
    .join(', ');
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const REACH = about('Whom it lands on: the target, if left out.', choice(Object.keys(REACHES) as ReachName[]));

export const EFFECT: Shape<Effect> = tagged(
  'do',
  Object.fromEntries(
    Object.entries(EFFECTS).map(([name, { amounts }]) => {
      const fields = {
        do: choice([name]),
        ...Object.fromEntries(amounts.map((key) => [key, AMOUNTS[key]])),
        on: REACH,
      };
      return [name, record(fields as Fields<Effect>, { on: undefined })];
    }),
  ),
);
