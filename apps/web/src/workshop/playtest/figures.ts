// Win rates and skills in fields. They are read as the CLI reads them.
import { parsePercentage, parseSkill, tidy } from '@campus/input';
import { check } from '../../storage/store.svelte';

export const rateText = (share: number | null): string => (share === null ? '' : `${tidy(100 * share)}%`);

/** An empty field has none. */
export const readRate = (text: string): number | null => (text ? parsePercentage(check, 'The win rate', text) : null);

export const readSkill = (text: string): number | null => (text ? parseSkill(check, 'The skill', text) : null);
