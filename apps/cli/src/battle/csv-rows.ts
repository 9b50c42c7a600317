import { NO_FIGURES, tallyBattles, type BattleRecord, type Tally } from '@campus/battle';
import { csvText } from '@campus/input';

const FIGURES = Object.keys(NO_FIGURES) as (keyof BattleRecord['figures'])[];

/** `varied` is the setting that `--vary` names. */
export const csvHeader = (varied: string | undefined): string =>
  `${['seed', 'stage', varied ?? [], 'game', 'lane1', 'lane2', 'lane3', 'result', 'wavesCleared', FIGURES].flat().join()}\n`;

type Options = Parameters<typeof tallyBattles>[0] & {
  /** The cells that come before `game`; null for no rows. */
  readonly labels: readonly string[] | null;
};

/** `tallyBattles`, with a line of CSV for each battle if that is wanted. */
export function tallyRows({ labels, ...batch }: Options): { tally: Tally; rows: string } {
  const start = labels?.map(csvText);
  const lines: string[] = [];
  const onBattle = ({ gameIndex, lineups, result, wavesCleared, figures }: BattleRecord): void => {
    const team = lineups.player.map(({ name }) => csvText(name));
    lines.push(`${[start, gameIndex, team, result, wavesCleared, FIGURES.map((key) => figures[key])].join()}\n`);
  };
  return { tally: tallyBattles(batch, start && onBattle), rows: lines.join('') };
}
