export { generateLevel as default } from '@campus/match3-engine';
