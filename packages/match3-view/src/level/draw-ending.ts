// The result of an attempt, which lies over the game.
import { endReasonOf, isTile } from '@campus/match3-engine';
import { nextCountdown } from '../board/summary';
import { prefersReducedMotion } from '../dom/element';
import { h, type Child, type Tag } from '../dom/render';
import type { Legend } from '../legend';
import type { PictureSet } from '../pictures/picture-set';
import { icon, star } from '../pictures/art';
import { drawGoals } from './draw-scoreboard';
import type { Session } from './session';

function winDetails({ attempt, bonus }: Session, legend: Legend): string {
  const { words } = legend;
  const { level, score, movesLeft, secondsLeft, movesPlayed } = attempt;
  const spare = legend.spare(movesLeft, secondsLeft);
  if (level.endless) return words.inMoves(words.moves(movesPlayed));
  if (bonus) return words.withBonus(words.number(score - bonus.points), words.number(bonus.points), spare);
  return (secondsLeft ?? movesLeft) > 0 ? words.withSpare(spare) : words.onLastMove;
}

/** The bonus is counted into the score and the stars, for the eye alone. */
function drawWin(session: Session, { legend }: PictureSet): Child {
  const { words } = legend;
  const { score, stars, level } = session.attempt;
  const shown = score - (prefersReducedMotion() ? 0 : session.uncounted);
  const landed = stars - (level.stars?.filter((needed) => shown < needed && needed <= score).length ?? 0);
  const nextStar = level.stars?.[stars - 1];
  return [
    h(
      'div.stars',
      { part: 'stars', role: 'img', 'aria-label': words.stars(stars) },
      [1, 2, 3].map((count) => star(count <= landed)),
    ),
    h(
      'p',
      {},
      h('b.total', { 'aria-hidden': 'true' }, words.points(shown)),
      h('span.unseen', {}, words.sentence(words.points(score))),
      ' ',
      winDetails(session, legend),
    ),
    nextStar !== undefined && h('p.aside', {}, words.nextStar(words.number(nextStar))),
  ];
}

function drawLoss({ attempt }: Session, pictures: PictureSet): Child {
  const { words } = pictures.legend;
  const missed = attempt.goals.filter(({ left }) => left > 0);
  const timer =
    endReasonOf(attempt) === 'countdown' && nextCountdown(pictures.legend, attempt.board.grid.flat().filter(isTile));
  return [
    timer && h('p', {}, words.countedDown(timer.name)),
    missed.length > 0 && [h('p', {}, words.stillToGo), h('div.missed', {}, drawGoals(missed, pictures))],
    h('p.aside', {}, words.sentence(words.points(attempt.score))),
  ];
}

interface Choices {
  /** Whether the page has put something in the slot `next`. */
  readonly hasNext: boolean;
  readonly onRestart: (event: MouseEvent) => void;
  readonly onDismiss: () => void;
}

/** It is no modal dialog, so the rest of the page stays in use. */
export function drawEnding(session: Session, pictures: PictureSet, { hasNext, onRestart, onDismiss }: Choices): Tag {
  const { words } = pictures.legend;
  const isWon = session.attempt.status === 'won';
  return h(
    'div.cover',
    { part: 'backdrop', tabindex: -1 },
    h(
      'div.panel.ending',
      { part: 'panel ending', role: 'dialog', 'aria-labelledby': 'ending', 'aria-describedby': 'result' },
      h('h2', { id: 'ending' }, words.endings[endReasonOf(session.attempt)!]),
      h('div.result', { id: 'result' }, isWon ? drawWin(session, pictures) : drawLoss(session, pictures)),
      h('p.more', {}, h('slot', { name: 'ending' })),
      h(
        'p.actions',
        {},
        h(
          'button.again',
          { part: 'button try-again', class: [!(isWon && hasNext) && 'primary'], onclick: onRestart },
          words.tryAgain,
        ),
        isWon && h('slot', { name: 'next' }),
      ),
      h(
        'button.close',
        { part: 'button', title: words.seeBoard, 'aria-label': words.seeBoard, onclick: onDismiss },
        icon('close'),
      ),
    ),
  );
}
