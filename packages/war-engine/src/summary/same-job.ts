import { WarError } from '../errors';

/** Of a summary, or of a census. */
type AnyJob = { readonly rules: object };

/** As JSON, which is also how a list or a function is told from another. */
const fieldsOf = ({ rules, ...rest }: AnyJob): Map<string, string | undefined> =>
  new Map(Object.entries({ ...rest, ...rules }).map(([name, value]) => [name, JSON.stringify(value)]));

const said = (json = 'not set'): string => (json.length > 60 ? `${json.slice(0, 60)}…` : json);

export function requireSameJob(a: AnyJob, b: AnyJob): void {
  const [ours, theirs] = [fieldsOf(a), fieldsOf(b)];
  for (const name of [...ours.keys(), ...theirs.keys()]) {
    if (ours.get(name) === theirs.get(name)) continue;
    const difference = `${name} is ${said(ours.get(name))} in one and ${said(theirs.get(name))} in another`;
    throw new WarError('different-jobs', `The results are of different jobs: ${difference}.`);
  }
}
