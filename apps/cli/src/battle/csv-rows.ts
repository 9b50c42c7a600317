// The tasks of `battle sim`: each tallies some games, with a line of CSV for each if that is wanted.
import {
  NO_FIGURES,
  tallyBattles,
  tallyExpeditions,
  type BattleRecord,
  type ExpeditionRecord,
  type Tally,
} from '@campus/battle';
import { csvText } from '@campus/input';

type Figures = BattleRecord['figures'];
type Cells = readonly (string | number)[];

const FIGURES = Object.keys(NO_FIGURES) as (keyof Figures)[];
const TEAM = ['lane1', 'lane2', 'lane3'];

export interface TalliedRows {
  readonly tally: Tally;
  readonly rows: string;
}

interface Labelled {
  /** The cells that come before `game`; null for no rows. */
  readonly labels: readonly string[] | null;
}

const lineOf = (...cells: readonly (Cells[number] | Cells)[]): string => `${cells.flat().join()}\n`;

const figureCells = (figures: Figures): Cells => FIGURES.map((key) => figures[key]);

function taskOf<Batch, Game>(
  tallyOf: (batch: Batch, onGame?: (game: Game) => void) => Tally,
  cellsOf: (game: Game) => Cells,
) {
  return (batch: Batch & Labelled): TalliedRows => {
    const start = batch.labels?.map(csvText);
    const lines: string[] = [];
    const tally = tallyOf(batch, start && ((game) => lines.push(lineOf(start, cellsOf(game)))));
    return { tally, rows: lines.join('') };
  };
}

/** `varied` is the setting that `--vary` names. */
export const battleHeader = (varied: string | undefined): string =>
  lineOf('seed', 'stage', varied ? csvText(varied) : [], 'game', TEAM, 'result', 'wavesCleared', FIGURES);

export const tallyBattleRows = taskOf(
  tallyBattles,
  ({ gameIndex, teams, result, wavesCleared, figures }: BattleRecord) => [
    gameIndex,
    ...teams.player.map(({ name }) => csvText(name)),
    result,
    wavesCleared,
    ...figureCells(figures),
  ],
);

export const expeditionHeader = (varied: string | undefined): string =>
  lineOf('seed', varied ? csvText(varied) : [], 'game', TEAM, 'result', 'sites', 'lastFoe', 'charms', FIGURES);

export const tallyExpeditionRows = taskOf(tallyExpeditions, ({ gameIndex, team, foes, end }: ExpeditionRecord) => [
  gameIndex,
  ...team.map(csvText),
  end.result!,
  end.path.length,
  foes.at(-1)!,
  end.charms.join(' '),
  ...figureCells(end.figures),
]);

/** The headers of both kinds of row, with any setting varied or none. */
export const ANY_HEADERS = [battleHeader, expeditionHeader].map(
  (header) => new RegExp(`^${header('*').trimEnd().replace('*,', '(?:(?:[^,]+|".+"),)?')}$`),
);
