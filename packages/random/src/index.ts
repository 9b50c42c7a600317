export { Random, type RandomState } from './random';
export { mixSeed, streamState, type Seed } from './seed';
export { shuffle } from './shuffle';
