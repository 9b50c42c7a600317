// Shares and decimals as every report writes them.
import type { Rate } from '@campus/statistics';

export function percent(share: number): string {
  if (share > 0 && share < 0.00005) return '<0.01%';
  return share < 1 && share > 0.99995 ? '>99.99%' : `${(100 * share).toFixed(2)}%`;
}

export const interval = ({ low, high }: Rate): string => `${(100 * low).toFixed(2)} to ${(100 * high).toFixed(2)}%`;

// Intl alone would round 1.005 up, where toFixed sees that it is a little less.
export const decimal = (value: number, digits = 2): string =>
  Number(value.toFixed(digits)).toLocaleString('en-US', { minimumFractionDigits: digits });

export const withInterval = (share: Rate): string => `${percent(share.value)} (${interval(share)})`;
