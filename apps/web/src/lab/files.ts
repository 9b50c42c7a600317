import { summaryCsv, summaryJson, type NamedResult } from '@campus/reports';
import { fileNameOf } from '../ui/download';

interface ResultFile {
  readonly label: string;
  readonly name: string;
  readonly type: string;
  readonly text: () => string;
}

/** What can be saved of one result. A partial one is marked as the CLI does it: in the JSON, and in the CSV's name. */
export function filesOf(results: readonly NamedResult[], index: number): ResultFile[] {
  const result = results[index]!;
  // A name may be cut short or all punctuation, so it is the number that tells the sides apart.
  const side = results.length > 1 ? [String(index + 1), result.name.replace(/^\w+: /, '')] : [];
  const name = fileNameOf('summary', 'seed', result.summary.seed, ...side);
  return [
    { label: 'JSON', name: `${name}.json`, type: 'application/json', text: () => summaryJson(result) },
    {
      label: 'CSV',
      name: `${name}.csv${result.isPartial ? '.partial' : ''}`,
      type: 'text/csv',
      text: () => summaryCsv([result]),
    },
  ];
}
