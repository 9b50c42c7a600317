import { tuneLevel, type Level, type TuneOptions } from '@campus/match3-engine';

export default ({ level, ...options }: TuneOptions & { readonly level: Level }) => tuneLevel(level, options);
