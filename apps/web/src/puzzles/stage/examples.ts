import { readStage } from '@campus/battle';
import jailer from '../../../../../examples/jailer.json';
import tower from '../../../../../examples/tower.json';

export const EXAMPLES = [tower, jailer].map((file) => readStage(file));
