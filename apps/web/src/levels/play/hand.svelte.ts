import { legalActions, type Action, type Boosters, type Cell } from '@campus/match3-engine';
import { isSameCell } from '../../board/scene.svelte';
import { Swapper } from '../../board/swapper.svelte';
import type { LevelSession } from './session.svelte';

/** A swapper that can also tap a special tile, and hold a booster. */
export class LevelHand extends Swapper {
  booster = $state<keyof Boosters | null>(null);
  readonly #session: LevelSession;

  constructor(session: LevelSession) {
    super((move) => this.#play({ type: this.booster === 'swap' ? 'free-swap' : 'swap', ...move }));
    this.#session = session;
  }

  /** A shuffle is used at once. The others are held, or put back. */
  take(booster: keyof Boosters): void {
    const wasHeld = this.booster === booster;
    this.letGo();
    this.#session.news = '';
    if (booster === 'shuffle') this.#play({ type: 'shuffle' });
    else if (!wasHeld) this.booster = booster;
  }

  letGo(): void {
    this.cancel();
    this.booster = null;
  }

  override choose(cell: Cell): void {
    if (this.booster === 'hammer') this.#play({ type: 'hammer', cell });
    else if (!this.booster && isSameCell(this.picked, cell) && this.#mayTap(cell)) this.#play({ type: 'tap', cell });
    else super.choose(cell);
  }

  #mayTap(cell: Cell): boolean {
    return legalActions(this.#session.attempt).some((each) => each.type === 'tap' && isSameCell(each.cell, cell));
  }

  #play(action: Action): void {
    if (this.#session.play(action)) this.letGo();
  }
}
