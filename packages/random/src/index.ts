export { Random, shuffle, type RandomState } from './random';
export { mixSeed, restartStream, streamState, type Seed } from './seed';
