import { BOTS, type BotName } from '@campus/match3-engine';
import { DEFAULT_ATTEMPTS } from '@campus/reports';
import { check, Store } from '../../storage/store.svelte';
import { LOOSE, type DraftPack, type Player } from '../pack/pack';
import { readPlayer } from '../pack/stored';

export const ATTEMPT_COUNTS = [200, DEFAULT_ATTEMPTS, 20_000];

export interface Setup {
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
  chosenFor: keyOf(LOOSE),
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
