// The moves or the time, the goals, and the score on its way to the stars.
import type { Attempt, Level } from '@campus/match3-engine';
import { h, type Tag } from '../dom/render';
import type { PictureSet } from '../pictures/picture-set';
import { icon, star } from '../pictures/art';
import { FEW_SECONDS, type Progress } from './session';

const FEW_MOVES = 3;

/** A goal whose picture may not speak for itself has its name beside it. */
function showsName(goal: Attempt['goals'][number], pictures: PictureSet): boolean {
  const thing = pictures.legend.goalThing(goal);
  return !thing || 'cover' in goal || (thing.kind !== 'plain' && !pictures.has(thing));
}

export function drawGoals(goals: Attempt['goals'], pictures: PictureSet): Tag {
  const { legend } = pictures;
  const items = goals.map((goal) => {
    const thing = legend.goalThing(goal);
    const text = legend.words.sentence(legend.toGo(goal, goal.left));
    return h(
      'li',
      { part: 'goal', class: [goal.left === 0 && 'isMet'], title: text },
      h('span.unseen', {}, text),
      thing && h('span.emblem', { 'aria-hidden': 'true' }, pictures.draw(thing, true)),
      h(
        'b',
        { key: goal.left, 'aria-hidden': 'true' },
        goal.left === 0 ? icon('tick') : legend.words.number(goal.left),
      ),
      showsName(goal, pictures) && h('small', { 'aria-hidden': 'true' }, legend.goalName(goal)),
    );
  });
  return h('ul', { 'aria-label': legend.words.goals }, items);
}

function drawMovesOrTime({ movesLeft, secondsLeft }: Progress, { legend }: PictureSet): Tag {
  const { words } = legend;
  if (secondsLeft === undefined) {
    const props = { part: 'moves', class: [movesLeft <= FEW_MOVES && 'areFew'] };
    return h('p.moves', props, h('b', {}, words.number(movesLeft)), ' ', words.movesUnit(movesLeft));
  }
  const seconds = Math.ceil(secondsLeft);
  const props = {
    part: 'moves',
    class: [seconds <= FEW_SECONDS && 'areFew'],
    role: 'timer',
    'aria-label': words.left(words.seconds(seconds)),
  };
  return h(
    'p.moves',
    props,
    h('b', {}, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`),
    ' ',
    words.timeUnit,
  );
}

function drawStarBar({ score, goals }: Progress, { stars = [] }: Level, { legend: { words } }: PictureSet): Tag {
  const percentOf = (points: number): string => `${Math.min(100, (100 * points) / Math.max(1, stars.at(-1) ?? 0))}%`;
  const rule = words.starRule(stars.map((needed) => words.number(needed)));
  return h(
    'div.bar',
    { part: 'star-bar', role: 'img', 'aria-label': rule, title: rule },
    h('div', { style: `width:${percentOf(score)}` }),
    h('span', { style: 'left:0' }, star(goals.every(({ left }) => left === 0))),
    stars.map((needed) => h('span', { style: `left:${percentOf(needed)}` }, star(score >= needed))),
  );
}

export function drawScoreboard(progress: Progress, level: Level, pictures: PictureSet): Tag {
  const { words } = pictures.legend;
  const { goals, score } = progress;
  // What scrolls must be reachable by keyboard, and a goal that shows its name may take a line to itself.
  const mayScroll = goals.length > (goals.some((goal) => showsName(goal, pictures)) ? 2 : 4);
  return h(
    'section.panel.scoreboard',
    { part: 'panel scoreboard', 'aria-label': words.scoreboard, class: [level.endless && 'isEndless'] },
    !level.endless && drawMovesOrTime(progress, pictures),
    goals.length > 0 && h('div.goals', { tabindex: mayScroll && 0 }, drawGoals(goals, pictures)),
    h(
      'div.score',
      { part: 'score' },
      h('p', {}, `${words.score} `, h('b', {}, words.number(score))),
      level.stars && goals.length > 0 && drawStarBar(progress, level, pictures),
    ),
  );
}
