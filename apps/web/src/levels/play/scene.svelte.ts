import { grouped } from '@campus/input';
import type { Attempt, EndReason, LevelEvent } from '@campus/match3-engine';
import { finish, playEvent, type Script } from '../../board/playback';
import { BoardScene } from '../../board/scene.svelte';
import { sound } from '../../board/sound';
import { spareText } from '../words';

/** No blows are shown, so a level is played faster than a battle. */
const PACE = 1.35;
/** A finale is hurried, so that it takes about as long as so many moves. */
const FINALE_MOVES = 2;

const BANNERS: Partial<Record<EndReason, string>> = { goals: 'Solved!', time: 'Time is up' };

type Scoreboard = Pick<Attempt, 'status' | 'score' | 'movesLeft' | 'secondsLeft' | 'goals' | 'boosters'>;

/** An attempt on the screen: its board, and how it stands. */
export class LevelScene extends BoardScene {
  scoreboard: Scoreboard;
  /** The moves of the finale that is being shown, or null. */
  finale = $state<number | null>(null);

  constructor(attempt: Attempt) {
    super();
    this.scoreboard = $state.raw(attempt);
    this.place(attempt);
  }

  override get speed(): number {
    return PACE * super.speed * (this.finale === null ? 1 : Math.max(2, this.finale / FINALE_MOVES));
  }

  show(attempt: Attempt): void {
    this.scoreboard = attempt;
    this.finale = null;
    this.place(attempt);
  }

  *play(events: readonly LevelEvent[]): Script {
    for (const event of events) {
      this.scoreboard = { ...this.scoreboard, ...changesBy(event, this.scoreboard) };
      yield* playEvent(this, event);
      if (event.type === 'finale') yield* this.#openFinale(event.moves);
      if (event.type === 'bonus' || event.type === 'end') this.finale = null;
      if (event.type === 'bonus') yield* this.#showBonus(event);
      if (event.type !== 'end') continue;
      sound[event.status === 'won' ? 'wave' : 'defeat']();
      this.banner = BANNERS[event.reason] ?? '';
      yield 900;
    }
    yield* finish(this);
  }

  *#openFinale(moves: number): Script {
    this.banner = 'Finale';
    sound.ability();
    yield 800;
    this.banner = '';
    this.finale = moves;
  }

  *#showBonus({ moves, seconds, points }: Extract<LevelEvent, { type: 'bonus' }>): Script {
    const text = `${spareText({ movesLeft: moves, secondsLeft: seconds })} left: +${grouped(points)}`;
    this.gains = [{ cell: { row: 0, col: (this.board.cols - 1) / 2 }, text }];
    yield 400;
  }
}

function changesBy(event: LevelEvent, { boosters, goals }: Scoreboard): Partial<Scoreboard> {
  switch (event.type) {
    case 'spend':
      return event.cost === 'move'
        ? { movesLeft: event.left }
        : { boosters: { ...boosters, [event.cost]: event.left } };
    case 'convert':
      return { movesLeft: event.left };
    case 'wait':
      return { secondsLeft: event.left };
    case 'score':
      return { score: event.score };
    case 'goal':
      return { goals: goals.with(event.index, { ...goals[event.index]!, left: event.left }) };
    default:
      return {};
  }
}
