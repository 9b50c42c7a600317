// Bots resolve millions of attacks, so these loops make no closure, and no list unless there is something to put in it.
// The tiles of an attack are counted in one number, with ten bits for each lane, which has at most 32 × 10.
import type { Blast, Cell, Match } from '@campus/match3-engine';
import { trigger } from './charms';
import { isStunned } from './conditions';
import type { Fight } from './fight';
import { isAlive, LANES, type LiveFighter } from './fighter';
import { liftMarks } from './omens';

const LANE_BITS = 10;

const tileAt = ({ setup }: Fight, { col }: Cell): number => 1 << (LANE_BITS * setup.laneOf[col]!);

/** Resolves one step of a cascade: its matches in order, and then, colour by colour, the tiles that its blasts took. */
export function strike(fight: Fight, matches: readonly Match[], blasts: readonly Blast[]): void {
  fight.step++;
  for (let i = 0; i < matches.length && !fight.isDecided; i++) {
    const { color, cells } = matches[i]!;
    let tiles = 0;
    for (let j = 0; j < cells.length; j++) tiles += tileAt(fight, cells[j]!);
    fight.source = 'match';
    fight.match = matches[i]!;
    const attackers = attack(fight, color, tiles);
    fight.recorder?.attacked(fight, 'match', color, cells, attackers ?? []);
    if (!fight.setup.charms) continue;
    fight.matchedColors |= 1 << fight.setup.letters.indexOf(color);
    if (attackers) trigger(fight, 'match', attackers[0], fight.setup.laneOf[cells[cells.length >> 1]!.col]);
  }
  if (blasts.length > 0) for (const letter of fight.setup.letters) strikeBlasted(fight, letter, blasts);
  fight.source = fight.match = null;
  if (fight.omen) liftMarks(fight, fight.omen, [...matches, ...blasts]);
}

function strikeBlasted(fight: Fight, letter: string, blasts: readonly Blast[]): void {
  let tiles = 0;
  for (let i = 0; i < blasts.length; i++) {
    const { cells } = blasts[i]!;
    for (let j = 0; j < cells.length; j++) if (cells[j]!.color === letter) tiles += tileAt(fight, cells[j]!);
  }
  if (tiles === 0 || fight.isDecided) return;
  fight.source = 'blast';
  fight.match = null;
  const attackers = attack(fight, letter, tiles);
  fight.recorder?.attacked(fight, 'blast', letter, cellsOf(letter, blasts), attackers ?? []);
}

const cellsOf = (letter: string, blasts: readonly Blast[]): Cell[] =>
  blasts.flatMap(({ cells }) => cells.filter(({ color }) => color === letter));

/** Returns the units that attacked, if any. */
function attack(fight: Fight, letter: string, tilesByLane: number): LiveFighter[] | null {
  const { setup, allies, foes } = fight;
  let attackers: LiveFighter[] | null = null;
  for (let lane = 0; lane < LANES; lane++) {
    const ally = allies[lane]!;
    if (ally.unit.letter !== letter || !isAlive(ally) || isStunned(ally)) continue;
    if (attackers) attackers.push(ally);
    else attackers = [ally];
  }

  let charge = 0;
  for (let lane = 0, rest = tilesByLane; rest !== 0; lane++, rest >>= LANE_BITS) {
    const tiles = rest & ((1 << LANE_BITS) - 1);
    const foe = foes[lane]!;
    charge += isAlive(foe) ? tiles : 2 * tiles;
    if (tiles > 0 && attackers) fight.hit(attackers, foe, setup.isPerTile ? tiles : 1);
  }

  for (let lane = 0; lane < LANES; lane++) {
    const ally = allies[lane]!;
    const { ability } = ally.unit;
    if (!ability || ally.unit.letter !== letter || !isAlive(ally) || ally.mana === ability.mana) continue;
    ally.mana = Math.min(ability.mana, ally.mana + charge);
    if (ally.mana === ability.mana) fight.recorder?.charged(ally);
  }
  return attackers;
}
