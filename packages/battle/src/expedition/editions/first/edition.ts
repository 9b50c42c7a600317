import { LIBRARY } from '../../../campaign/abilities';
import { USUAL_BOARD, USUAL_RULES } from '../../../campaign/stage-file';
import { TWEAKS } from '../../../campaign/stages';
import { CLASSIC } from '../../../classic/classic';
import type { Edition } from '../../edition';
import { FRESH_START } from '../builders';
import { FIRST_CHARMS } from './charms';
import { FIRST_FOES } from './foes';
import { FIRST_OFFERS, FIRST_EVENTS } from './offers';

export const FIRST_EDITION: Edition = {
  number: 1,
  base: {
    board: USUAL_BOARD,
    rules: { ...USUAL_RULES, tweaks: TWEAKS },
    realmRule: null,
    mana: 24,
    // Early, so that it does not pay to spare the last enemy and heal.
    overtime: { after: 40, percent: 10 },
    burns: 'merged',
    opens: 'player',
    par: null,
    roundsHealth: true,
    waves: [],
    endless: [],
    roster: [],
    draw: 'any',
    enemies: [],
    characters: LIBRARY.characters,
    abilities: LIBRARY.abilities,
    elements: CLASSIC.elements,
    givesStars: false,
    charms: [FRESH_START],
  },
  training: { health: 0.1, amounts: 0.2, mana: 2 },
  charms: FIRST_CHARMS,
  pack: null,
  coins: null,
  foes: FIRST_FOES,
  realms: [
    { health: 6.2, damage: 0.8, rule: 'tide', computer: 'random' },
    { health: 20, damage: 0.21, rule: 'fury', computer: 'greedy' },
    { health: 16, damage: 0.66, rule: 'regrowth', computer: 'greedy' },
  ],
  kinds: { battle: { health: 1, damage: 1 }, elite: { health: 1, damage: 1.15 }, boss: { health: 1, damage: 1.05 } },
  growth: 0.04,
  patterns: [['bbb'], ['???', '??b'], ['bbE', 'bEE'], ['b?E', 'bcE', 'b?b'], ['cc?', 'c?c'], ['B']],
  topics: { ...FIRST_OFFERS, ...FIRST_EVENTS },
  events: Object.keys(FIRST_EVENTS),
  prizes: {
    battle: { heals: 0, coins: 0, offers: ['spoils'] },
    elite: { heals: 0, coins: 0, offers: ['spoils', 'training'] },
    boss: { heals: 50, coins: 0, offers: ['spoils', 'recruit'] },
  },
  risen: 20,
  ranks: [
    { text: 'The usual expedition.' },
    { text: 'Enemies hit 10% harder.', damage: 1.1 },
    { text: 'Healing between battles is a quarter less, unless it heals fully.', healing: 0.75 },
    { text: 'Enemies have 10% more health.', health: 1.1 },
    { text: 'Enemies hit another 10% harder.', damage: 1.1 },
    { text: 'Elites think ahead.', thinks: 'elite' },
    { text: 'Bosses think ahead.', thinks: 'boss' },
  ],
};
