// What a battle's board says of its cells and of a swap, to the eye and to screen readers.
import { hasCell, OBSTACLES, TILE_COLORS, tileName, type Attack, type ObstacleName } from '@campus/battle';
import { plural } from '@campus/input';
import { isTile, type Cell } from '@campus/match3-engine';
import { isSameCell, markersOf, type Marker, type MarkerOptions } from '@campus/match3-view/board';
import { beltEndsOf, curtainAt } from '../game/obstacles';
import type { Scene } from '../game/scene.svelte';

type Shown = Pick<Scene, 'board' | 'battle' | 'bossWarning' | 'lit'>;

const NO_MARKERS: MarkerOptions = { flowAt: () => 'up', arrows: [], portals: [], exits: [], queues: [], entries: [] };

/** Letters tell where a belt jumps to, which a lone belt that jumps once does not need. */
export function beltMarkersOf(belts: MarkerOptions['belts']): Marker[] {
  const markers = markersOf({ ...NO_MARKERS, belts });
  const needsLetters = markers.some(({ jump }) => jump?.letter === 'B');
  return needsLetters ? markers : markers.map((marker) => ({ ...marker, jump: undefined }));
}

/** `yellow, coin, lit` */
export function cellName({ board, battle, bossWarning, lit }: Shown, belts: readonly Marker[], cell: Cell): string {
  const content = board.contentAt(cell);
  if (!isTile(content)) return content ?? 'empty';
  const { coins, crystals } = battle.encounter;
  const color = TILE_COLORS[content.color ?? ''];
  const locks = board.countAt('locks', cell);
  const curtain = curtainAt(battle, cell);
  const belt = belts.find((marker) => marker.kind === 'belt' && isSameCell(marker, cell));
  const coming = bossWarning && hasCell(bossWarning.cells, cell) && (bossWarning.piece as ObstacleName);
  const words = [
    tileName(content),
    color && (color === coins ? 'coin' : color === crystals && 'crystal'),
    content.hits && plural(content.hits, 'hit'),
    content.countdown !== undefined && `goes off in ${plural(content.countdown, 'move')}`,
    curtain && `opens after ${plural(curtain.left, `more ${curtain.color} tile`)}`,
    locks && plural(locks, 'lock'),
    belt && (hasCell(beltEndsOf(battle), cell) ? 'where barrels go off' : `on a belt going ${belt.flow}`),
    hasCell(lit, cell) && 'lit',
    coming && `marked for ${coming === 'moss' ? 'moss' : `a ${OBSTACLES[coming].noun}`}`,
  ];
  return words.filter(Boolean).join(', ');
}

/** What the cards do not show of a swap's first step. */
export function previewRemark(attacks: readonly Attack[]): string {
  const countOf = (kind: Attack['collects']): number =>
    attacks.reduce((sum, { collects, cells }) => (collects === kind ? sum + cells.length : sum), 0);
  const [coins, mana] = [countOf('coins'), countOf('crystals')];
  const gains = [coins && `+${plural(coins, 'coin')}`, mana && `+${mana} mana for the team`].filter(Boolean);
  return gains.join(', ') || (attacks.every(({ hits }) => hits.length === 0) ? 'Nobody can attack' : '');
}
