export { Random, type RandomState } from './random';
export { mixSeed, restartStream, streamState, type Seed } from './seed';
export { shuffle } from './shuffle';
