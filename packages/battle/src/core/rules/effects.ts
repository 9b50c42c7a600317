// A row gives an effect's numbers in the file, its words and its rule.
import { plural } from '@campus/input';
import { PIECES } from '../board/pieces';
import type { Aim, Amounts, Effect, EffectName, PieceName, ReachName } from '../definition/effect';
import { isAlive, type Fighter, type LiveFighter } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { burn, heal, hit, lay } from './harm-and-help';

interface Traits<Own = Partial<Amounts>> {
  readonly amounts: readonly (keyof Own)[];
  /** One for the board is applied once, to its user. */
  readonly isFor: Aim | 'board';
  /** Whether it can fell a unit. */
  readonly strikes?: boolean;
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

const lacksHealth = ({ health, unit }: Fighter): boolean => health < unit.health;

/** The row of an effect that asks for pieces, which come once the board is at rest. */
const placing = (piece: PieceName, amounts: ('count' | 'layers')[]): Traits => ({
  amounts,
  isFor: 'board',
  text: (_, { count }) => PIECES[piece].text(count!),
  apply: (live, { lane }, { count, layers = 1 }) =>
    void live.orders.push({ side: live.side, lane, cause: live.cause, piece, count: count!, layers }),
});

export const EFFECTS: Readonly<Record<EffectName, Traits>> = {
  hit: row({
    amounts: ['tiles'],
    isFor: 'foe',
    strikes: true,
    text: (whom, { tiles }) => `hits ${whom} for ${plural(tiles, 'tile')}`,
    apply: (live, foe, { tiles }, user) => hit(live, [user], foe, tiles),
  }),
  leech: row({
    amounts: ['tiles'],
    isFor: 'foe',
    strikes: true,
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
    apply: (live, foe, { moves }) => lay(live, foe, 'frozen', moves),
  }),
  expose: row({
    amounts: ['moves'],
    isFor: 'foe',
    text: (whom, { moves }) => `doubles damage ${whom && `to ${whom}`} for ${plural(moves, 'move')}`,
    apply: (live, foe, { moves }) => lay(live, foe, 'exposed', moves),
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
    apply: (live, ally, { percent }) => lay(live, ally, 'shielded', Math.max(1, Math.round(shareOf(ally, percent)))),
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
      ally.health -= amount;
      live.recorder?.changed(ally, 'bled', amount);
    },
  }),
  steady: row({
    amounts: ['moves'],
    isFor: 'ally',
    text: (whom, { moves }) => `keeps ${whom} from falling for ${plural(moves, 'move')}`,
    apply: (live, ally, { moves }) => lay(live, ally, 'steadfast', moves),
  }),
  enrage: row({
    amounts: [],
    isFor: 'ally',
    text: (whom) => `enrages ${whom}`,
    apply: (live, ally) => lay(live, ally, 'enraged', 1),
  }),
  blaster: placing('blaster', ['count']),
  bomb: placing('bomb', ['count']),
  'color-bomb': placing('color-bomb', ['count']),
  lock: placing('lock', ['count', 'layers']),
  crate: placing('crate', ['count', 'layers']),
  moss: placing('moss', ['count']),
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
  if (isFor === 'board') return apply(live, user, effect, user);
  const { side = aim, includes } = REACHES[effect.on ?? 'target'];
  for (const receiver of side === 'ally' ? live.allies : live.foes) {
    if (includes(receiver.lane, target, user.lane) && (reachesFallen || isAlive(receiver))) {
      apply(live, receiver, effect, user);
    }
  }
}
