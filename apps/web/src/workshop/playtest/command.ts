import { shellWord } from '@campus/reports';
import type { Trial } from '../pack/measures';
import { rateText } from './figures';

/** What gives the same figures for an exported file. */
export function commandOf(file: string, { player, seed, attempts }: Trial, winRate: number | null = null): string {
  return [
    `campus level sim ${shellWord(file.replace(/^-/, './-'))}`,
    `--${typeof player === 'number' ? 'skill' : 'bot'} ${player}`,
    `--seed${seed.startsWith('-') ? '=' : ' '}${shellWord(seed)}`,
    `--attempts ${attempts}`,
    ...(winRate === null ? [] : [`--win-rate ${rateText(winRate)}`]),
  ].join(' ');
}
