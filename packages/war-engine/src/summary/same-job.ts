import { shown } from '@campus/input';
import { WarError } from '../errors';

type Job = { readonly rules: object };

export function requireSameJob(a: Job, b: Job): void {
  const settings = ({ rules, ...rest }: Job): Record<string, unknown> => ({ ...rest, ...rules });
  const theirs = settings(b);
  for (const [name, value] of Object.entries(settings(a))) {
    if (value === theirs[name]) continue;
    const difference = `${name} is ${shown(value)} in one and ${shown(theirs[name])} in another`;
    throw new WarError('different-jobs', `The results are of different jobs: ${difference}.`);
  }
}
