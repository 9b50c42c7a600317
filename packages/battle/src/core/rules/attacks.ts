// Bots resolve millions of attacks, so these loops make no closure, and no list unless there is something to put in it.
// The tiles of an attack are counted in one number, with ten bits for each lane, which has at most 32 × 10.
import type { Blast, Cell, Match } from '@campus/match3-engine';
import { LANES } from '../definition/encounter';
import { isStunned } from '../state/conditions';
import { isAlive, type LiveFighter } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { trigger } from './charms';
import { hit } from './fighter-changes';
import { liftMarks } from './warnings';

const LANE_BITS = 10;
const LANE_MASK = (1 << LANE_BITS) - 1;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const tileAt = ({ compiled }: LiveBattle, { col }: Cell): number => 1 << (LANE_BITS * compiled.laneOf[col]!);

function tilesIn(live: LiveBattle, cells: readonly Cell[]): number {
  // Every match has three.
  let tiles = tileAt(live, cells[0]!) + tileAt(live, cells[1]!) + tileAt(live, cells[2]!);
  for (let i = 3; i < cells.length; i++) tiles += tileAt(live, cells[i]!);
  return tiles;
}

export const ATTACK_KEYS = 1 << 14;

/**
 * A number that two steps share only if they attack alike: it has the colour of a lone match, and its tiles in each lane.
 * It is 0 for any other step, and where charms or a level's pieces may ask more of a match.
 */
export function attackKeyOf({ compiled }: LiveBattle, matches: readonly Match[], blasts: readonly Blast[]): number {
  if (matches.length !== 1 || blasts.length > 0 || compiled.charms || compiled.level) return 0;
  const { color, cells } = matches[0]!;
  if (cells.length > 7) return 0;
  const countsTiles = compiled.isPerTile || compiled.encounter.mana !== null || compiled.collectables !== null;
  let key = 0;
  for (let i = 0; i < cells.length; i++) {
    const tile = 1 << (3 * compiled.laneOf[cells[i]!.col]!);
    key = countsTiles ? key + tile : key | tile;
  }
  return (key << 5) | (color.charCodeAt(0) & 31);
}

/**
 * Resolves one step of a cascade: its matches in order, and then, colour by colour, the tiles that its blasts took. Returns
 * whether later steps can be left untold: a plain game's simulator counts them by itself.
 */
export function strike(live: LiveBattle, matches: readonly Match[], blasts: readonly Blast[]): 'enough' | null {
  // A belt's step may strike nothing.
  if (matches.length === 0 && blasts.length === 0) return null;
  live.step++;
  for (let i = 0; i < matches.length && !live.isDecided; i++) {
    const { color, cells } = matches[i]!;
    live.source = 'match';
    live.match = matches[i]!;
    const attackers = attack(live, color, tilesIn(live, cells));
    live.recorder?.attacked(live, 'match', color, cells, attackers ?? [], live.compiled.collectables?.[color]);
    if (!live.compiled.charms) continue;
    live.matchedColors |= 1 << live.compiled.letters.indexOf(color);
    if ((!attackers && !live.compiled.collectables?.[color]) || live.isSweeping) continue;
    trigger(live, 'match', attackers?.[0], live.compiled.laneOf[cells[cells.length >> 1]!.col]);
  }
  if (blasts.length > 0) for (const letter of live.compiled.letters) strikeBlasted(live, letter, blasts);
  live.source = live.match = null;
  if (!live.isFreeAction) live.lit = undefined;
  if (live.omen) liftMarks(live, live.omen, [...matches, ...blasts]);
  return live.isDecided && !live.compiled.level ? 'enough' : null;
}

function strikeBlasted(live: LiveBattle, letter: string, blasts: readonly Blast[]): void {
  let tiles = 0;
  for (let i = 0; i < blasts.length; i++) {
    const { cells } = blasts[i]!;
    for (let j = 0; j < cells.length; j++) if (cells[j]!.color === letter) tiles += tileAt(live, cells[j]!);
  }
  if (tiles === 0 || live.isDecided) return;
  live.source = 'blast';
  live.match = null;
  const attackers = attack(live, letter, tiles);
  live.recorder?.attacked(
    live,
    'blast',
    letter,
    cellsOf(letter, blasts),
    attackers ?? [],
    live.compiled.collectables?.[letter],
  );
}

const cellsOf = (letter: string, blasts: readonly Blast[]): Cell[] =>
  blasts.flatMap(({ cells }) => cells.filter(({ color }) => color === letter));

/** Returns the units that attacked, if any. */
function attack(live: LiveBattle, letter: string, tilesByLane: number): LiveFighter[] | null {
  const { compiled, allies, foes } = live;
  if (compiled.collectables && collect(live, letter, tilesByLane)) return null;
  // A bit for each lane. Which have the colour is a toss-up, so nothing branches on that.
  let owners = 0;
  for (let lane = 0; lane < LANES; lane++) owners |= Number(allies[lane]!.unit.letter === letter) << lane;
  if (owners === 0) return null;
  let attackers: LiveFighter[] | null = null;
  for (let rest = owners; rest !== 0; rest &= rest - 1) {
    const ally = allies[lowestBit(rest)]!;
    if (!isAlive(ally) || isStunned(ally)) continue;
    if (attackers) attackers.push(ally);
    else attackers = [ally];
  }

  let charge = 0;
  for (let rest = tilesByLane; rest !== 0;) {
    const lane = (lowestBit(rest) / LANE_BITS) | 0;
    const tiles = (rest >> (LANE_BITS * lane)) & LANE_MASK;
    rest ^= tiles << (LANE_BITS * lane);
    const foe = foes[lane]!;
    charge += tiles << Number(!isAlive(foe));
    if (attackers) hit(live, attackers, foe, compiled.isPerTile ? tiles : 1);
  }

  for (let rest = owners; rest !== 0; rest &= rest - 1) addMana(live, allies[lowestBit(rest)]!, charge);
  return attackers;
}

/** Returns whether the tiles are coins or crystals. */
function collect(live: LiveBattle, letter: string, tilesByLane: number): boolean {
  const kind = live.compiled.collectables?.[letter];
  let tiles = 0;
  for (let rest = tilesByLane; rest !== 0; rest >>= LANE_BITS) tiles += rest & LANE_MASK;
  if (kind === 'coins' && live.side === 'player') live.coins += tiles;
  if (kind === 'crystals') for (const ally of live.allies) addMana(live, ally, tiles);
  return kind !== undefined;
}

function addMana(live: LiveBattle, ally: LiveFighter, mana: number): void {
  const { ability } = ally.unit;
  if (!ability || !isAlive(ally) || ally.mana === ability.mana) return;
  ally.mana = Math.min(ability.mana, ally.mana + mana);
  if (ally.mana === ability.mana) live.recorder?.charged(ally);
}
