// What the screen needs only for a bout. It comes on demand, with the Expedition's tables.
export { nameOf } from '../../game/name';
export { default as Charms } from './Charms.svelte';
export { default as Herald } from './Herald.svelte';
export { default as Stop } from './Stop.svelte';
