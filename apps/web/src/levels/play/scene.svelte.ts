import type { Attempt, LevelEvent } from '@campus/match3-engine';
import { finish, playEvent, type Script } from '../../board/playback';
import { BoardScene } from '../../board/scene.svelte';
import { sound } from '../../board/sound';
import { bonusText } from '../words';

/** No blows are shown, so a level is played faster than a battle. */
const PACE = 1.35;

type Scoreboard = Pick<Attempt, 'status' | 'score' | 'movesLeft' | 'goals' | 'boosters'>;

/** An attempt on the screen: its board, and how it stands. */
export class LevelScene extends BoardScene {
  scoreboard: Scoreboard;

  constructor(attempt: Attempt) {
    super();
    this.scoreboard = $state.raw(attempt);
    this.place(attempt);
  }

  override get speed(): number {
    return PACE * super.speed;
  }

  show(attempt: Attempt): void {
    this.scoreboard = attempt;
    this.place(attempt);
  }

  *play(events: readonly LevelEvent[]): Script {
    for (const event of events) {
      this.scoreboard = { ...this.scoreboard, ...changesBy(event, this.scoreboard) };
      yield* playEvent(this, event);
      if (event.type === 'bonus') yield* this.#showBonus(event);
      if (event.type !== 'end') continue;
      sound[event.status === 'won' ? 'wave' : 'defeat']();
      this.banner = event.status === 'won' ? 'Solved!' : '';
      yield 900;
    }
    yield* finish(this);
  }

  *#showBonus({ moves, points }: Extract<LevelEvent, { type: 'bonus' }>): Script {
    this.gains = [{ cell: { row: 0, col: (this.board.cols - 1) / 2 }, text: bonusText(moves, points) }];
    yield 400;
  }
}

function changesBy(event: LevelEvent, { boosters, goals }: Scoreboard): Partial<Scoreboard> {
  switch (event.type) {
    case 'spend':
      return event.cost === 'move'
        ? { movesLeft: event.left }
        : { boosters: { ...boosters, [event.cost]: event.left } };
    case 'score':
      return { score: event.score };
    case 'goal':
      return { goals: goals.with(event.index, { ...goals[event.index]!, left: event.left }) };
    default:
      return {};
  }
}
