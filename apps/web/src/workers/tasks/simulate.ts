import { simulate, type SimulateOptions } from '@campus/war-engine';

export default (options: SimulateOptions<number>) => simulate(options);
