import { playtest, type PlaytestOptions } from '@campus/match3-engine';

onmessage = ({ data }: MessageEvent<PlaytestOptions>) => postMessage(playtest(data));
