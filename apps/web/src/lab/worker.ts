import { simulate, type SimulateOptions } from '@campus/war-engine';

onmessage = ({ data }: MessageEvent<SimulateOptions<number>>) => postMessage(simulate(data));
