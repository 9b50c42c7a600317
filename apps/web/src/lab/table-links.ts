import { isReplayable, ruleQuery } from '@campus/reports';
import type { Summary } from '@campus/war-engine';
import { hashOf } from '../ui/links';

/** The addresses of a summary's notable games. It has none if an address would deal another game. */
export function tableLinks(summary: Summary<number>): { label: string; hash: string }[] {
  if (!isReplayable(summary)) return [];
  const { seed, rules, p1Holds, longest, firstEndless } = summary;
  const link = (label: string, game: number | undefined) =>
    game === undefined
      ? []
      : [
          {
            label,
            hash: hashOf('/war', { seed, game: String(game), ...ruleQuery(rules), ...(p1Holds && { p1Holds }) }),
          },
        ];
  return [...link('Open the longest game', longest?.gameIndex), ...link('Open the first endless game', firstEndless)];
}
