import { csvText } from '@campus/input';
import { simulate, type GameRecord, type SimulateOptions, type Summary } from '@campus/war-engine';

export const csvHeader = (cycles: boolean): string =>
  `seed,game,winner,reason,rounds,wars,aces,strength${cycles ? ',endless' : ''}\n`;

/** `simulate`, with a line of CSV for each game if that is wanted. A draw's winner is 0. */
export function simulateRows({ withRows, ...options }: SimulateOptions<number> & { withRows: boolean }): {
  summary: Summary<number>;
  rows: string;
} {
  const seed = csvText(String(options.seed));
  const lines: string[] = [];
  const onGame = ({ gameIndex, winner, reason, rounds, wars, aces, strength, endless }: GameRecord<number>): void => {
    lines.push(
      `${seed},${gameIndex},${winner ?? 0},${reason},${rounds},${wars},${aces},${strength}${endless === null ? '' : `,${endless}`}\n`,
    );
  };
  return { summary: simulate<number>(withRows ? { ...options, onGame } : options), rows: lines.join('') };
}
