// A row gives an effect's numbers in the file, its words and its rule.
import { plural } from '@campus/input';
import { PIECES } from '../board/pieces';
import { SWEEPS } from '../board/sweeps';
import {
  laneWidthOf,
  type Aim,
  type Amounts,
  type Effect,
  type EffectName,
  type Moment,
  type ReachName,
} from '../definition/encounter';
import { healableOf, isAlive, type Fighter, type LiveFighter } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { burn, heal, hit, addCondition, wound } from './fighter-changes';

interface Traits<Own = Partial<Amounts>> {
  readonly amounts: readonly (keyof Own)[];
  /** One for the board, or for the player, is applied once. */
  readonly isFor: Aim | 'board' | 'player';
  /** The only moments of a charm at which it can act, if not all. `cast` stands for abilities too. */
  readonly when?: readonly Moment[];
  readonly reachesFallen?: boolean;
  /** Whether it would change a receiver. It always does, if left out. */
  readonly changes?: (receiver: Fighter) => boolean;
  /** `whom` may be empty. */
  readonly text: (whom: string, amounts: Own) => string;
  readonly apply: (live: LiveBattle, receiver: LiveFighter, amounts: Own, user: LiveFighter) => void;
}

/** An effect has been read with just the amounts that its row lists. */
const row = <Key extends keyof Amounts = never>(traits: Traits<Pick<Amounts, Key>> & { amounts: Key[] }): Traits =>
  traits as Traits;

const shareOf = ({ unit }: LiveFighter, percent: number): number => (percent / 100) * unit.health;

const lacksHealth = (fighter: Fighter): boolean => healableOf(fighter) > 0;

/** Nothing can be hit before a move is made. */
const AFTER_A_MOVE: readonly Moment[] = ['match', 'cast', 'move', 'kill', 'timeout', 'delivery'];

/** The row of an effect that leaves an order, for when the board is at rest. */
const ordering = (list: 'orders' | 'sweeps', traits: Pick<Traits, 'amounts' | 'text' | 'when'>): Traits => ({
  ...traits,
  isFor: 'board',
  apply(live, target, effect, { lane }) {
    const { side, cause, match, compiled } = live;
    const { encounter } = compiled;
    const cell = match?.cells[match.cells.length >> 1] ?? {
      row: encounter.board.layout.length >> 1,
      col: Math.floor((target.lane + 0.5) * laneWidthOf(encounter)),
    };
    live[list].push({ side, lane, cause, effect: effect as Effect, cell });
  },
});

const rowsOf = <Name extends string, Row>(table: Readonly<Record<Name, Row>>, make: (row: Row) => Traits) =>
  Object.fromEntries(Object.entries<Row>(table).map(([name, row]) => [name, make(row)])) as Record<Name, Traits>;

export const EFFECTS: Readonly<Record<EffectName, Traits>> = {
  hit: row({
    amounts: ['tiles'],
    isFor: 'foe',
    when: AFTER_A_MOVE,
    text: (whom, { tiles }) => `hits ${whom} for ${plural(tiles, 'tile')}`,
    apply: (live, foe, { tiles }, user) => hit(live, [user], foe, tiles),
  }),
  leech: row({
    amounts: ['tiles'],
    isFor: 'foe',
    when: AFTER_A_MOVE,
    text: (whom, { tiles }) => `steals ${plural(tiles, 'tile')} of health${whom && ` from ${whom}`}`,
    apply(live, foe, { tiles }, user) {
      const before = foe.health;
      hit(live, [user], foe, tiles);
      heal(live, user, before - foe.health);
    },
  }),
  burn: row({
    amounts: ['tiles', 'moves'],
    isFor: 'foe',
    text: (whom, { tiles, moves }) => `burns ${whom} for ${plural(tiles, 'tile')}, ${plural(moves, 'move')} running`,
    apply: (live, foe, { tiles, moves }, { lane }) => burn(live, foe, moves, { lane, tiles }),
  }),
  freeze: row({
    amounts: ['moves'],
    isFor: 'foe',
    text: (whom, { moves }) => `freezes ${whom} for ${plural(moves, 'move')}`,
    apply: (live, foe, { moves }) => addCondition(live, foe, 'frozen', moves),
  }),
  expose: row({
    amounts: ['moves'],
    isFor: 'foe',
    text: (whom, { moves }) => `doubles damage ${whom && `to ${whom}`} for ${plural(moves, 'move')}`,
    apply: (live, foe, { moves }) => addCondition(live, foe, 'exposed', moves),
  }),
  drain: row({
    amounts: [],
    isFor: 'foe',
    changes: ({ mana }) => mana > 0,
    text: (whom) => `drains mana${whom && ` from ${whom}`}`,
    apply(live, foe) {
      live.recorder?.changed(foe, 'drained', foe.mana);
      foe.mana = 0;
      foe.warning = null;
    },
  }),
  heal: row({
    amounts: ['percent'],
    isFor: 'ally',
    changes: lacksHealth,
    text: (whom, { percent }) => `heals ${whom} by ${percent}%`,
    apply: (live, ally, { percent }) => heal(live, ally, shareOf(ally, percent)),
  }),
  revive: row({
    amounts: ['percent'],
    isFor: 'ally',
    reachesFallen: true,
    changes: lacksHealth,
    text: (whom, { percent }) => `heals ${whom} by ${percent}%, even if fallen`,
    apply: (live, ally, { percent }) => heal(live, ally, Math.max(1, shareOf(ally, percent))),
  }),
  shield: row({
    amounts: ['percent'],
    isFor: 'ally',
    text: (whom, { percent }) => `shields ${whom} for ${percent}% of full health`,
    apply: (live, ally, { percent }) =>
      addCondition(live, ally, 'shielded', Math.max(1, Math.round(shareOf(ally, percent)))),
  }),
  charge: row({
    amounts: ['mana'],
    isFor: 'ally',
    text: (whom, { mana }) => `gives ${whom} ${mana} mana`,
    apply(live, ally, { mana }) {
      // What costs no turn readies no ability, or abilities could follow one another for ever.
      const most = (ally.unit.ability?.mana ?? 0) - Number(live.isFreeAction);
      const amount = Math.max(0, Math.min(mana, most - ally.mana));
      ally.mana += amount;
      live.recorder?.changed(ally, 'charged', amount);
    },
  }),
  bleed: row({
    amounts: ['percent'],
    isFor: 'ally',
    text: (whom, { percent }) => `costs ${whom} ${percent}% of full health`,
    apply(live, ally, { percent }) {
      // A price never fells the one who pays it.
      const amount = Math.min(Math.round(shareOf(ally, percent)), Math.ceil(ally.health) - 1);
      wound(live, ally, ally.health - amount);
      live.recorder?.changed(ally, 'bled', amount);
    },
  }),
  steady: row({
    amounts: ['moves'],
    isFor: 'ally',
    text: (whom, { moves }) => `keeps ${whom} from falling for ${plural(moves, 'move')}`,
    apply: (live, ally, { moves }) => addCondition(live, ally, 'steadfast', moves),
  }),
  enrage: row({
    amounts: [],
    isFor: 'ally',
    text: (whom) => `enrages ${whom}`,
    apply: (live, ally) => addCondition(live, ally, 'enraged', 1),
  }),
  pay: row({
    amounts: ['coins'],
    isFor: 'player',
    text: (_, { coins }) => `pays you ${plural(coins, 'coin')}`,
    apply(live, _, { coins }) {
      live.coins += coins;
      live.recorder?.events.push({ type: 'coins', cause: live.cause, coins });
    },
  }),
  again: row({
    amounts: [],
    isFor: 'player',
    when: ['match', 'move', 'kill'],
    text: () => 'lets you move again',
    apply: (live) => void (live.again ??= live.cause),
  }),
  light: ordering('orders', {
    amounts: ['count'],
    when: ['turn', 'cast'],
    text: (_, { count }) => `lights ${plural(count!, 'cell')}`,
  }),
  redeal: ordering('orders', { amounts: [], text: () => 'deals the board anew' }),
  ...rowsOf(PIECES, ({ amounts, text }) => ordering('orders', { amounts, text: (_, amount) => text(amount) })),
  ...rowsOf(SWEEPS, ({ amounts, text }) =>
    ordering('sweeps', {
      amounts,
      when: ['match', 'cast', 'move', 'kill'],
      text: (whose, effect) => text(whose || 'a', effect as Effect),
    }),
  ),
};

interface Reach {
  /** Whose side it lands on, if not the target's. */
  readonly side?: Aim;
  readonly includes: (lane: number, target: number, user: number) => boolean;
  /** Its receivers in words, given those for the target. */
  readonly whom: (target: string) => string;
}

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
export function applyEffect(live: LiveBattle, user: LiveFighter, effect: Effect, aim: Aim, target: number): void {
  const { apply, isFor, reachesFallen } = EFFECTS[effect.do];
  if (isFor === 'board' || isFor === 'player') return apply(live, live.foes[target]!, effect, user);
  const { side = aim, includes } = REACHES[effect.on ?? 'target'];
  for (const receiver of side === 'ally' ? live.allies : live.foes) {
    if (includes(receiver.lane, target, user.lane) && (reachesFallen || isAlive(receiver))) {
      apply(live, receiver, effect, user);
    }
  }
}
