// What the watching of Classic or the Campaign does without.
export { readBoutLink } from './bout-link';
export { default as Takeover } from './Takeover.svelte';
