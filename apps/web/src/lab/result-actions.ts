// What a result offers under "Take it further": files to save, and games to open on the War table.
import { isReplayable, ruleQuery, summaryCsv, summaryJson, type NamedResult } from '@campus/reports';
import type { Summary } from '@campus/war-engine';
import { fileNameOf } from '../ui/files';
import { hashOf } from '../ui/links';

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

/** The addresses of a summary's notable games. It has none if an address would deal another game. */
export function tableLinks(summary: Summary<number>): { label: string; hash: string }[] {
  if (!isReplayable(summary)) return [];
  const { seed, rules, p1Holds, longest, firstEndless } = summary;
  const games = { 'Open the longest game': longest?.gameIndex, 'Open the first endless game': firstEndless };
  const shared = { ...ruleQuery(rules), ...(p1Holds && { p1Holds }) };
  return Object.entries(games).flatMap(([label, game]) =>
    game === undefined ? [] : { label, hash: hashOf('/war', { seed, game: String(game), ...shared }) },
  );
}
