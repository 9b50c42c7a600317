// A level's own lesson: its words during the first moves, and the marks that lead to its move.
import { isUnderWay, type Attempt, type Boosters, type Cell } from '@campus/match3-engine';
import { cellsOf } from '../cells';
import { h, type Child } from '../dom/render';
import type { Words } from '../words';
import type { Session } from './session';

/** After so many, the words leave their room to the news. */
const LESSON_MOVES = 3;
const BOOSTERS = { swap: null, tap: null, hammer: 'hammer', 'free-swap': 'swap', shuffle: 'shuffle' } as const;

/** What the player should press next. */
export interface Prompt {
  readonly cells: readonly Cell[];
  readonly booster?: keyof Boosters;
  readonly advice?: string;
}

/** A hint that was asked for comes first. A booster's move is shown in two parts: its button, and then its cells. */
export function promptOf({ attempt, hint }: Session, words: Words, held: keyof Boosters | null): Prompt {
  const move = attempt.level.lesson?.move;
  if (!move || hint.length > 0 || attempt.status !== 'playing' || isUnderWay(attempt)) return { cells: hint };
  const booster = BOOSTERS[move.type];
  if (booster === held) {
    return { cells: cellsOf(move), advice: 'from' in move ? words.hintSwap : held ? words.hintHammer : words.hintTap };
  }
  return booster && !held ? { cells: [], booster, advice: words.hintBooster(words.boosters[booster]) } : { cells: [] };
}

/** Puts the lesson above the line of advice. It keeps its room once it is over, so that the board does not move. */
export function withLesson({ level, movesPlayed }: Attempt, status: Child): Child {
  const { title, text } = level.lesson ?? {};
  if (!title && !text) return status;
  return h(
    'div.withLesson',
    { class: [movesPlayed >= LESSON_MOVES && 'isOver'] },
    h(
      'div.lesson',
      { part: 'lesson', role: 'note' },
      h('slot', { name: 'lesson-picture' }),
      h('p', {}, title && h('b', {}, text ? title.replace(/[\p{L}\d]$/u, '$&.') : title), text && ` ${text}`),
    ),
    status,
  );
}
