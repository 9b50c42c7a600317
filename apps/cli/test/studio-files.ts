// A small pack as a person writes one, with comments everywhere.
export const CUPS = `// The first cups.
{
  "format": { "name": "campus-level", "version": 2 },
  "name": "Cups",
  "colors": "RGBYP",
  "moves": 12, // Felt right.
  "tiles": ["??????", "??????", "??????", "?t??t?", "??????", "t?tt?t"],
  "goals": [{ "clear": "teacup" }],
  "meta": { "id": 7.50 } // From the database.
}`;

/** Of version 1, so its moves left earn nothing. */
export const OLD = `{
  # No format.
  "colors": "RGBYP", "moves": 9, "stars": [1, 2],
  "tiles": ["??????", "??????", "??????", "??????", "??????"],
  "goals": [{ "collect": "R", "count": 15 }],
}`;

const inside = (text) => text.replaceAll('\n', '\n      ');

export const PACK = `/* The whole game. */
{
  "format": { "name": "campus-pack", "version": 1 },
  "name": "Tea",
  "specials": true,
  "pieces": [{ "name": "teacup", "mark": "t", "falls": true, "swaps": true }], // Fragile.
  "scoring": { "moveLeft": 2000 },
  "levels": [
    // World 1
    {
      "file": "b-cups.json",
      "winRate": 0.7, // A rest.
      "level":
      ${inside(CUPS)}
    },
    {
      "file": "a-old.json",
      "winRate": 0.3,
      "standalone": true,
      "level": ${inside(OLD)}
    }
  ],
  "meta": { "release": "spring" }
}
`;
