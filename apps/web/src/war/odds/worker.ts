import type { Game } from '@campus/war-engine';
import { estimate } from './estimate';

onmessage = ({ data }: MessageEvent<Game<number>>) => postMessage(estimate(data));
