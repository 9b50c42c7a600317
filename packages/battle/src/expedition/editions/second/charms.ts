// Both sides share the board, so a charm that adds to it does so just before the player's move.
// Those that answer a match mostly ask for the swap's own, so that the move counts for more than its cascade.
import { charmsFrom } from '../builders';

export const SECOND_CHARMS = charmsFrom([
  {
    name: 'Long Spear',
    builds: ['Shapes'],
    price: 45,
    rules: [{ when: 'match', if: ['long', 'first'], effects: [{ do: 'sweep-row' }] }],
  },
  {
    name: 'Plumb Line',
    builds: ['Shapes'],
    price: 45,
    rules: [{ when: 'match', if: ['upright', 'first'], every: 2, effects: [{ do: 'sweep-column' }] }],
  },
  {
    name: 'Set Square',
    builds: ['Shapes', 'Shields'],
    price: 40,
    rules: [{ when: 'match', if: ['bent', 'first'], effects: [{ do: 'shield', percent: 15, on: 'allies' }] }],
  },
  {
    name: 'Echo Shell',
    builds: ['Shapes'],
    price: 50,
    rules: [{ when: 'match', if: ['long', 'first'], every: 2, effects: [{ do: 'again' }] }],
  },
  {
    name: 'Rope Bridge',
    builds: ['Shapes', 'Abilities'],
    price: 45,
    rules: [{ when: 'match', if: ['wide', 'first'], effects: [{ do: 'charge', mana: 4, on: 'allies' }] }],
  },
  {
    name: 'Boomerang',
    builds: ['Shapes'],
    price: 40,
    rules: [{ when: 'match', if: ['wasted'], effects: [{ do: 'hit', tiles: 4 }] }],
  },

  {
    name: 'Keystone',
    builds: ['Lights'],
    price: 35,
    rules: [
      { when: 'turn', effects: [{ do: 'light', count: 3 }] },
      { when: 'dealt', if: ['lit'], percent: 200 },
    ],
  },
  {
    name: 'Firefly Jar',
    builds: ['Lights', 'Abilities'],
    price: 55,
    rules: [
      { when: 'turn', effects: [{ do: 'light', count: 3 }] },
      { when: 'match', if: ['lit'], effects: [{ do: 'charge', mana: 5, on: 'allies' }] },
    ],
  },
  {
    name: 'Ward Chalk',
    builds: ['Lights', 'Shields'],
    price: 50,
    rules: [
      { when: 'turn', effects: [{ do: 'light', count: 3 }] },
      { when: 'match', if: ['lit'], effects: [{ do: 'shield', percent: 10 }] },
    ],
  },
  {
    name: 'Lightning Rod',
    builds: ['Lights'],
    price: 50,
    rules: [
      { when: 'turn', effects: [{ do: 'light', count: 3 }] },
      { when: 'match', if: ['lit'], effects: [{ do: 'sweep-column' }] },
    ],
  },
  {
    name: 'Star Chart',
    builds: ['Lights'],
    price: 60,
    rules: [
      { when: 'turn', every: 5, effects: [{ do: 'light', count: 3 }] },
      { when: 'match', if: ['lit'], every: 5, effects: [{ do: 'again' }] },
    ],
  },
  {
    name: 'Treasure Map',
    builds: ['Lights', 'Gold'],
    price: 40,
    rules: [
      { when: 'turn', effects: [{ do: 'light', count: 3 }] },
      {
        when: 'match',
        if: ['lit'],
        effects: [
          { do: 'hit', tiles: 4 },
          { do: 'pay', coins: 2 },
        ],
      },
    ],
  },

  {
    name: 'Powder Keg',
    builds: ['Blasts'],
    price: 50,
    rules: [{ when: 'turn', every: 2, effects: [{ do: 'bomb', count: 2 }] }],
  },
  {
    name: 'Prism',
    builds: ['Blasts'],
    price: 55,
    rules: [{ when: 'cast', effects: [{ do: 'color-bomb', count: 1 }] }],
  },
  {
    name: 'Short Fuse',
    builds: ['Blasts'],
    price: 60,
    rules: [{ when: 'move', effects: [{ do: 'set-off', count: 1 }] }],
  },
  {
    name: 'Falling Star',
    builds: ['Blasts', 'Blood'],
    price: 45,
    hasDrawback: true,
    rules: [
      {
        when: 'turn',
        every: 5,
        effects: [
          { do: 'color-bomb', count: 1 },
          { do: 'bleed', percent: 1, on: 'allies' },
        ],
      },
    ],
  },
  {
    name: 'Glass Dagger',
    builds: ['Blasts', 'Blood'],
    price: 50,
    hasDrawback: true,
    rules: [
      { when: 'turn', effects: [{ do: 'blaster', count: 2 }] },
      { when: 'taken', percent: 15 },
    ],
  },
  {
    name: 'Sledgehammer',
    builds: ['Blasts'],
    price: 50,
    rules: [{ when: 'match', if: ['first'], every: 4, effects: [{ do: 'sweep-around' }] }],
  },
  {
    name: 'Pincers',
    builds: ['Blasts'],
    price: 45,
    rules: [
      { when: 'turn', every: 3, effects: [{ do: 'blaster', count: 2 }] },
      { when: 'dealt', if: ['blast'], percent: 30 },
    ],
  },

  {
    name: 'Midas Glove',
    builds: ['Gold'],
    price: 55,
    rules: [
      { when: 'turn', effects: [{ do: 'paint', count: 2, color: 'yellow' }] },
      { when: 'match', if: ['coins'], effects: [{ do: 'hit', tiles: 4 }] },
    ],
  },
  {
    name: 'Slingshot',
    builds: ['Gold'],
    price: 40,
    rules: [{ when: 'match', if: ['coins'], effects: [{ do: 'hit', tiles: 2, on: 'foes' }] }],
  },
  {
    name: 'Golden Chalice',
    builds: ['Gold', 'Abilities'],
    price: 50,
    rules: [{ when: 'match', if: ['coins'], effects: [{ do: 'charge', mana: 5, on: 'allies' }] }],
  },
  {
    name: 'Gilded Buckler',
    builds: ['Gold', 'Shields'],
    price: 50,
    rules: [{ when: 'match', if: ['coins'], effects: [{ do: 'shield', percent: 12 }] }],
  },
  {
    name: 'Lodestone',
    builds: ['Abilities'],
    price: 60,
    rules: [
      { when: 'turn', effects: [{ do: 'paint', count: 2, color: 'purple' }] },
      { when: 'match', if: ['crystals'], effects: [{ do: 'hit', tiles: 2 }] },
    ],
  },

  {
    name: 'Live Coal',
    builds: ['Fire'],
    price: 45,
    needs: 'red',
    rules: [
      { when: 'turn', effects: [{ do: 'paint', count: 2, color: 'red' }] },
      { when: 'match', if: ['red', 'first'], effects: [{ do: 'burn', tiles: 3, moves: 2 }] },
    ],
  },
  {
    name: 'Dragon Scale',
    builds: ['Fire'],
    price: 55,
    needs: 'red',
    rules: [{ when: 'match', if: ['red', 'first'], effects: [{ do: 'sweep-around' }] }],
  },
  {
    name: 'Bellows',
    builds: ['Fire'],
    price: 40,
    rules: [
      { when: 'start', effects: [{ do: 'burn', tiles: 1, moves: 4, on: 'foes' }] },
      { when: 'dealt', if: ['burning'], percent: 60 },
    ],
  },
  {
    name: 'Tinderbox',
    builds: ['Fire', 'Abilities'],
    price: 55,
    rules: [
      {
        when: 'cast',
        effects: [
          { do: 'burn', tiles: 1, moves: 2 },
          { do: 'bomb', count: 1 },
        ],
      },
    ],
  },

  {
    name: 'Hoarfrost',
    builds: ['Frost'],
    price: 50,
    needs: 'blue',
    rules: [
      { when: 'turn', effects: [{ do: 'paint', count: 2, color: 'blue' }] },
      { when: 'match', if: ['blue', 'first'], effects: [{ do: 'freeze', moves: 1 }] },
    ],
  },
  {
    name: 'Snowball',
    builds: ['Frost'],
    price: 45,
    needs: 'blue',
    rules: [{ when: 'match', if: ['blue', 'first'], effects: [{ do: 'zap', count: 3, color: 'blue' }] }],
  },
  {
    name: 'Ice Pick',
    builds: ['Frost'],
    price: 40,
    rules: [
      { when: 'turn', every: 3, effects: [{ do: 'freeze', moves: 1 }] },
      { when: 'dealt', if: ['frozen'], percent: 100 },
    ],
  },

  {
    name: 'Sap Flask',
    builds: ['Growth', 'Shields'],
    price: 60,
    needs: 'green',
    rules: [
      { when: 'turn', effects: [{ do: 'paint', count: 2, color: 'green' }] },
      { when: 'match', if: ['green', 'first'], effects: [{ do: 'shield', percent: 6 }] },
    ],
  },
  {
    name: 'Bramble Seed',
    builds: ['Growth'],
    price: 60,
    needs: 'green',
    rules: [{ when: 'match', if: ['green', 'first'], effects: [{ do: 'sweep-row' }] }],
  },
  {
    name: 'Spiked Shield',
    builds: ['Shields'],
    price: 45,
    rules: [
      { when: 'start', effects: [{ do: 'shield', percent: 8, on: 'allies' }] },
      { when: 'dealt', if: ['shielded'], percent: 30 },
    ],
  },

  {
    name: 'Aegis',
    builds: ['Abilities', 'Shields'],
    price: 45,
    rules: [{ when: 'cast', effects: [{ do: 'shield', percent: 12 }] }],
  },
  {
    name: 'Thunder Bell',
    builds: ['Abilities', 'Blood'],
    hasDrawback: true,
    price: 65,
    rules: [{ when: 'cast', effects: [{ do: 'sweep-column' }, { do: 'bleed', percent: 2, on: 'self' }] }],
  },
  {
    name: 'Spark Wand',
    builds: ['Abilities', 'Blasts'],
    price: 55,
    rules: [{ when: 'cast', effects: [{ do: 'blaster', count: 2 }] }],
  },
  {
    name: 'Blood Quill',
    builds: ['Abilities', 'Blood'],
    price: 45,
    hasDrawback: true,
    rules: [
      {
        when: 'start',
        effects: [
          { do: 'charge', mana: 14, on: 'allies' },
          { do: 'bleed', percent: 2, on: 'allies' },
        ],
      },
    ],
  },
  {
    name: 'Hourglass',
    builds: ['Blood'],
    price: 50,
    hasDrawback: true,
    rules: [{ when: 'move', every: 5, effects: [{ do: 'again' }, { do: 'bleed', percent: 2, on: 'allies' }] }],
  },
  {
    name: 'Trophy Horn',
    builds: ['Blood'],
    price: 45,
    rules: [{ when: 'kill', effects: [{ do: 'sweep-column' }, { do: 'heal', percent: 10, on: 'allies' }] }],
  },
]);
