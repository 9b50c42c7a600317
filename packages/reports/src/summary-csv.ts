import { csvText } from '@campus/input';
import { rate } from '@campus/statistics';
import { csvOf } from './csv-table';
import { ENDINGS, type Named } from './figures';

/** Every count of some summaries as one long table: `count` games out of `of`. */
export function summaryCsv(named: readonly Named[]): string {
  const lines = named.flatMap(
    ({ name, summary: { seed, games, wins, draws, capped, endings, rounds, byAces, byStrength } }) => {
      const line = (table: string, key: string | number, count: number, of: number): string => {
        const { value, low, high } = rate(count, of);
        return [csvText(name), csvText(seed), table, key, count, of, value, low, high].join();
      };
      return [
        ...wins.map((won, seat) => line('winner', `player ${seat + 1}`, won, games)),
        line('winner', 'draw', draws, games),
        ...ENDINGS.map(([reason]) => line('ending', reason, endings[reason], games)),
        ...byAces.map((row) => line('player 1 wins by aces', row.aces, row.wins[0]!, row.games)),
        ...byStrength.map((row) => line('player 1 wins by strength', row.strength, row.wins[0]!, row.games)),
        ...rounds.histogram.map(([length, count]) => line('rounds', length, count, games - capped)),
      ];
    },
  );
  return csvOf('rules,seed,table,key,count,of,share,low,high', lines);
}
