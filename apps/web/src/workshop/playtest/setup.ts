// How a playtest is set up: the choices of this tab, their fields, which are read as the CLI reads them, and the same as a command.
import { parsePercentage, parseSkill, tidy } from '@campus/input';
import { BOTS, type BotName } from '@campus/match3-engine';
import { DEFAULT_ATTEMPTS, shellWord } from '@campus/reports';
import { check, Store } from '../../storage/store.svelte';
import { readPlayer } from '../library/format';
import type { PlaytestSettings } from '../pack/measures';
import { DEFAULT_PACK, type DraftPack, type Player } from '../pack/pack';

export const ATTEMPT_COUNTS = [200, DEFAULT_ATTEMPTS, 20_000];

interface Setup {
  /** The bot that was chosen last, which is the one to be watched. */
  readonly bot: BotName;
  /** Whose figures are shown in full. */
  readonly player: Player;
  /** The pack and its player, as they were when that choice was made. */
  readonly chosenFor: string;
  readonly attempts: number;
  /** As typed. */
  readonly seed: string;
}

const keyOf = ({ id, player }: DraftPack): string => `${id} ${player}`;

const DEFAULTS: Setup = {
  bot: 'greedy',
  player: 'greedy',
  chosenFor: keyOf(DEFAULT_PACK),
  attempts: DEFAULT_ATTEMPTS,
  seed: '1',
};

const store = new Store<Setup>({
  format: { name: 'campus-playtest-setup', version: 1 },
  title: 'settings of the playtest',
  area: 'sessionStorage',
  read: (stored) => ({
    bot: check.choice('bot', stored.bot, BOTS),
    player: readPlayer(stored.player ?? stored.bot),
    chosenFor: check.text('chosenFor', stored.chosenFor ?? DEFAULTS.chosenFor),
    attempts:
      ATTEMPT_COUNTS.find((each) => each === stored.attempts) ?? check.fail('The number of attempts is unknown.'),
    seed: check.text('seed', stored.seed),
  }),
});

/** How this tab playtests. An empty seed stands for the default. */
export const setup = {
  get typed(): Setup {
    return store.current ?? DEFAULTS;
  },
  get current(): Setup {
    return { ...this.typed, seed: this.typed.seed.trim() || DEFAULTS.seed };
  },
  update(changes: Partial<Setup>): void {
    store.update((latest) => ({ ...(latest ?? DEFAULTS), ...changes }));
  },
  /** On coming to another pack, or to one that has another player by now, its player is chosen. */
  enter(pack: DraftPack): void {
    if (this.typed.chosenFor === keyOf(pack)) return;
    this.choose(pack.player);
    this.update({ chosenFor: keyOf(pack) });
  },
  choose(player: Player): void {
    this.update({ player, ...(typeof player === 'string' && { bot: player }) });
  },
};

export const rateText = (share: number | null): string => (share === null ? '' : `${tidy(100 * share)}%`);

/** An empty field has none. */
export const readRate = (text: string): number | null => (text ? parsePercentage(check, 'The win rate', text) : null);

export const readSkill = (text: string): number | null => (text ? parseSkill(check, 'The skill', text) : null);

/** What gives the same figures for an exported file. */
export function commandOf(
  file: string,
  { player, seed, attempts }: PlaytestSettings,
  winRate: number | null = null,
): string {
  return [
    `campus level sim ${shellWord(file.replace(/^-/, './-'))}`,
    `--${typeof player === 'number' ? 'skill' : 'bot'} ${player}`,
    `--seed${seed.startsWith('-') ? '=' : ' '}${shellWord(seed)}`,
    `--attempts ${attempts}`,
    ...(winRate === null ? [] : [`--win-rate ${rateText(winRate)}`]),
  ].join(' ');
}
