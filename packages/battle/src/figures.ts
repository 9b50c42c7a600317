import type { BattleEvent } from './events';

/** The player's record in one run. */
export interface Figures {
  readonly playerMoves: number;
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly enemiesDefeated: number;
  readonly hardestHit: number;
  /** In steps. */
  readonly longestCascade: number;
}

export const NO_FIGURES: Figures = {
  playerMoves: 0,
  damageDealt: 0,
  damageTaken: 0,
  enemiesDefeated: 0,
  hardestHit: 0,
  longestCascade: 0,
};

/** Adds the events of one move or ability. */
export function addFigures(before: Figures, isPlayers: boolean, events: readonly BattleEvent[]): Figures {
  const hits = events.flatMap((event) => (event.type === 'attack' || event.type === 'cast' ? event.hits : []));
  const total = hits.reduce((sum, hit) => sum + hit.damage, 0);
  if (!isPlayers) return { ...before, damageTaken: before.damageTaken + total };
  const steps = events.filter((event) => event.type === 'board' && event.event.type === 'match').length;
  return {
    ...before,
    playerMoves: before.playerMoves + Number(steps > 0),
    damageDealt: before.damageDealt + total,
    enemiesDefeated: before.enemiesDefeated + hits.filter((hit) => hit.outcome === 'killed').length,
    hardestHit: hits.reduce((most, hit) => Math.max(most, hit.damage), before.hardestHit),
    longestCascade: Math.max(before.longestCascade, steps),
  };
}

/** The figures under their names, for a defeat screen. */
export const listFigures = (figures: Figures): [string, number][] => [
  ['Your moves', figures.playerMoves],
  ['Enemies defeated', figures.enemiesDefeated],
  ['Damage dealt', figures.damageDealt],
  ['Damage taken', figures.damageTaken],
  ['Hardest hit', figures.hardestHit],
  ['Longest cascade', figures.longestCascade],
];
