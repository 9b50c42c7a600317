import { simulate, type SimulateOptions } from '@campus/war-engine';

onmessage = ({ data }: MessageEvent<SimulateOptions>) => postMessage(simulate(data));
