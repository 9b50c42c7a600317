import type { Edition } from '../../edition';
import { FIRST_EDITION } from '../first/edition';
import { SECOND_LIBRARY } from './units';
import { SECOND_CHARMS } from './charms';
import { SECOND_FOES } from './foes';
import { SECOND_OFFERS, SECOND_EVENTS } from './offers';

export const SECOND_EDITION: Edition = {
  number: 2,
  base: {
    ...FIRST_EDITION.base,
    mana: 18,
    characters: SECOND_LIBRARY.characters,
    abilities: SECOND_LIBRARY.abilities,
    burns: 'side-by-side',
    // Five colours keep cascades short, and make each move a choice between a blow, money and mana.
    coins: 'yellow',
    crystals: 'purple',
    scarring: 50,
  },
  training: { health: 0.1, amounts: 0.2, mana: 1 },
  charms: SECOND_CHARMS,
  pack: { size: 8, topic: 'full-pack' },
  coins: 20,
  foes: SECOND_FOES,
  realms: [
    { health: 0.97, damage: 3.5, rule: 'tide', computer: 'random' },
    { health: 6.4, damage: 1.15, rule: 'fury', computer: 'greedy', prices: 2.4 },
    { health: 6.1, damage: 3.8, rule: 'regrowth', computer: 'greedy', prices: 4 },
  ],
  kinds: { battle: { health: 1, damage: 1 }, elite: { health: 1, damage: 1 }, boss: { health: 1, damage: 1 } },
  growth: 0.05,
  // A row lies between the shops, so that there is something to spend at the second.
  patterns: [['bbb'], ['??b'], ['$b?', '$bE'], ['b?E', 'bEE'], ['cc$', 'c$?'], ['B']],
  topics: { ...SECOND_OFFERS, ...SECOND_EVENTS },
  events: Object.keys(SECOND_EVENTS),
  prizes: {
    battle: { heals: 0, coins: 5, offers: ['spoils'] },
    elite: { heals: 0, coins: 15, offers: ['spoils', 'training'] },
    boss: { heals: 50, coins: 25, offers: ['spoils', 'recruit'] },
  },
  risen: 20,
  ranks: [
    { text: 'The usual expedition.' },
    { text: 'Enemies hit 10% harder.', damage: 1.1 },
    { text: 'All healing between battles is a quarter less.', healing: 0.75 },
    { text: 'Enemies have 10% more health.', health: 1.1 },
    { text: 'Enemies hit another 10% harder.', damage: 1.1 },
    { text: 'Elites think ahead.', thinks: 'elite' },
    { text: 'Bosses think ahead.', thinks: 'boss' },
  ],
};
