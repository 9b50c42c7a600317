import { playtest, type PlaytestOptions } from '@campus/match3-engine';

export default (options: PlaytestOptions) => playtest(options);
