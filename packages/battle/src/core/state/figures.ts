/** The player's record in one battle. */
export interface LiveFigures {
  playerMoves: number;
  damageDealt: number;
  damageTaken: number;
  enemiesDefeated: number;
  hardestHit: number;
  /** In steps. */
  longestCascade: number;
}

export type Figures = Readonly<LiveFigures>;

export const NO_FIGURES: Figures = {
  playerMoves: 0,
  damageDealt: 0,
  damageTaken: 0,
  enemiesDefeated: 0,
  hardestHit: 0,
  longestCascade: 0,
};

/** The figures under their names, for a defeat screen. */
export const listFigures = (figures: Figures): [string, number][] => [
  ['Your moves', figures.playerMoves],
  ['Enemies defeated', figures.enemiesDefeated],
  ['Damage dealt', figures.damageDealt],
  ['Damage taken', figures.damageTaken],
  ['Hardest hit', figures.hardestHit],
  ['Longest cascade', figures.longestCascade],
];

/** The record of two battles together. */
export const addFigures = (a: Figures, b: Figures): Figures => ({
  playerMoves: a.playerMoves + b.playerMoves,
  damageDealt: a.damageDealt + b.damageDealt,
  damageTaken: a.damageTaken + b.damageTaken,
  enemiesDefeated: a.enemiesDefeated + b.enemiesDefeated,
  hardestHit: Math.max(a.hardestHit, b.hardestHit),
  longestCascade: Math.max(a.longestCascade, b.longestCascade),
});
