// What is written over the units, the charms and the board, as events strike.
import {
  charmsIn,
  opponentOf,
  type Attack,
  type BattleEvent,
  type Cast,
  type Color,
  type Hit,
  type Side,
  type Teams,
} from '@campus/battle';
import type { Cell } from '@campus/match3-engine';

/** A stage need not round its units' health. */
export const healthText = (health: number): string => String(Math.ceil(health * 10 - 1e-6) / 10);

/** What rises from a unit. */
export interface HitEffect {
  readonly id: number;
  readonly side: Side;
  readonly lane: number;
  readonly text: string;
  readonly note: string;
  readonly kind: 'hurt' | 'wasted' | 'effect';
  readonly color: Color;
}

/** A charm's lighting up. */
export interface CharmFlash {
  readonly id: number;
  /** The damage that it added to other hits, or took off them. */
  readonly added: number;
}

/** What flashes over some cells, and fades by itself. */
export interface BoardEffect {
  readonly id: number;
  readonly kind: 'sweep' | 'pieces' | 'explosion' | 'coins' | 'again';
  readonly side?: Side;
  /** The name of the charm or the ability. */
  readonly cause?: string;
  readonly cells: readonly Cell[];
}

type Change = Cast['changes'][number];

/** The changes that show their amount. */
const AMOUNTS: Partial<Record<Change['kind'], { sign: string; color: Color; note?: string }>> = {
  healed: { sign: '+', color: 'green' },
  revived: { sign: '+', color: 'green' },
  shielded: { sign: '+', color: 'green' },
  charged: { sign: '+', color: 'blue', note: 'mana' },
  bled: { sign: '−', color: 'red', note: 'paid' },
};

const FACTOR_NOTES: Readonly<Record<number, string>> = { 0.5: 'half', 1: '', 2: 'double' };

let nextId = 0;

function noteOf(event: Attack | Cast, { outcome, factor }: Hit): string {
  if (outcome === 'spared') return 'stands fast';
  if (event.type === 'charm') return event.cause;
  return FACTOR_NOTES[factor] ?? `×${+factor.toPrecision(3)}`;
}

/** The mana that crystals have given, which their event tells only by the teams that it leaves. */
function chargesBy({ collects, side, teams }: Attack, before: Teams | undefined): Change[] {
  if (collects !== 'crystals' || !before) return [];
  return teams[side].map(({ lane, unit: { name }, mana }) => {
    return { side, lane, name, kind: 'charged', amount: mana - before[side][lane]!.mana };
  });
}

/** Charms may bring a unit the same change many times in a step, and one effect says it for all. */
function changesIn(events: readonly (Attack | Cast)[], before: Teams | undefined): (Change & { color: Color })[] {
  const sums = new Map<string, Change & { color: Color }>();
  for (const [i, event] of events.entries()) {
    for (const change of event.type === 'attack' ? chargesBy(event, events[i - 1]?.teams ?? before) : event.changes) {
      const key = `${change.side} ${change.lane} ${change.kind}`;
      sums.set(key, { ...change, color: event.color, amount: change.amount + (sums.get(key)?.amount ?? 0) });
    }
  }
  // A warning has no amount. Any other change without one has changed nothing.
  return [...sums.values()].filter(({ kind, amount }) => amount > 0 || kind === 'threatened');
}

/** Of the hits on one unit, more than `most` are shown as their sum. */
export function hitEffectsOf(events: readonly (Attack | Cast)[], most = Infinity, before?: Teams): HitEffect[] {
  const all = events.flatMap((event) => event.hits.map((hit) => ({ event, ...hit })));
  const hits = all.flatMap((hit): Omit<HitEffect, 'id'> | [] => {
    const place = { side: opponentOf(hit.event.side), lane: hit.lane, color: hit.event.color };
    if (hit.outcome === 'wasted') return { ...place, kind: 'wasted', text: 'wasted', note: '' };
    if (hit.damage === 0) return { ...place, kind: 'wasted', text: hit.factor === 0 ? 'immune' : 'no harm', note: '' };
    const alike = all.filter(
      ({ event, lane, damage }) => event.side === hit.event.side && lane === hit.lane && damage > 0,
    );
    if (alike.length <= most) return { ...place, kind: 'hurt', text: `−${hit.damage}`, note: noteOf(hit.event, hit) };
    const sum = alike.reduce((total, { damage }) => total + damage, 0);
    return hit === alike[0] ? { ...place, kind: 'hurt', text: `−${sum}`, note: `${alike.length} hits` } : [];
  });
  const changes = changesIn(events, before).map(({ side, lane, kind, amount, color }): Omit<HitEffect, 'id'> => {
    const { sign, ...look } = AMOUNTS[kind] ?? {};
    return { side, lane, color, kind: 'effect', text: sign ? sign + healthText(amount) : '', note: kind, ...look };
  });
  return [...hits, ...changes].map((effect) => ({ ...effect, id: nextId++ }));
}

/** By the names of the charms that act. */
export function flashesOf(events: readonly BattleEvent[]): Record<string, CharmFlash> {
  const multipliers = events.flatMap((event) => ('hits' in event ? event.hits : [])).flatMap((hit) => hit.multipliers);
  const addedBy = (charm: string): number =>
    multipliers.reduce((sum, { name, added = 0 }) => (name === charm ? sum + added : sum), 0);
  return Object.fromEntries(events.flatMap(charmsIn).map((name) => [name, { id: nextId++, added: addedBy(name) }]));
}

function boardEffectOf(event: BattleEvent): Omit<BoardEffect, 'id'> | undefined {
  switch (event.type) {
    case 'sweep':
      return { ...event, kind: 'sweep' };
    case 'again':
      return { ...event, kind: 'again', cells: [] };
    case 'pieces':
    case 'explosion':
      return { ...event, kind: event.type, cells: event.placements.map(({ cell }) => cell) };
    case 'attack':
      return event.collects === 'coins' && event.side === 'player' ? { kind: 'coins', cells: event.cells } : undefined;
    default:
      return undefined;
  }
}

export const boardEffectsOf = (events: readonly BattleEvent[]): BoardEffect[] =>
  events.flatMap((event) => boardEffectOf(event) ?? []).map((effect) => ({ ...effect, id: nextId++ }));
