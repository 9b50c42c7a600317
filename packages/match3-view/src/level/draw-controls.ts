// The boosters and the other buttons, and the line that says what to do or what has happened.
import { isUnderWay, type Boosters, type BotName, type Cell } from '@campus/match3-engine';
import { cellName } from '../board/summary';
import { h, type Child, type Tag } from '../dom/render';
import type { Legend } from '../legend';
import type { PictureSet } from '../pictures/picture-set';
import { icon } from '../pictures/art';
import type { Prompt } from './lesson';
import type { Session } from './session';

/** What the player has in hand. */
export interface Choice {
  readonly booster: 'hammer' | 'swap' | null;
  readonly picked: Cell | null;
}

/** These come and go with every move, and `disabled` would drop the keyboard's focus each time. */
const button = (part: string, isOn: boolean, props: object, ...children: Child[]): Tag =>
  h('button', { part: `button ${part}`, 'aria-disabled': String(!isOn), ...props }, children);

export function drawControls(
  session: Session,
  pictures: PictureSet,
  { booster }: Choice,
  prompt: Prompt,
  take: (name: keyof Boosters) => void,
): Child {
  const { words } = pictures.legend;
  const { boosters } = session.progress;
  const names = (['hammer', 'swap', 'shuffle'] as const).filter(
    (name) => boosters[name] + session.attempt.level.boosters[name] > 0,
  );
  const drawBooster = (name: keyof Boosters): Tag => {
    const [title, count] = [words.boosters[name], boosters[name]];
    const isOn = session.canPlay && count > 0;
    const props = {
      title,
      'aria-label': words.boostersLeft(title, count),
      'aria-pressed': name !== 'shuffle' && String(booster === name),
      onclick: () => isOn && take(name),
    };
    const part = name === prompt.booster ? 'booster pointed' : 'booster';
    return button(part, isOn, props, h('span.emblem', {}, pictures.booster(name)), count > 99 ? '99+' : `${count}`);
  };
  return [
    names.map(drawBooster),
    button(
      'hint',
      session.canPlay,
      { onclick: () => session.canPlay && session.showHint() },
      icon('hint'),
      h('span', {}, words.hint),
    ),
    h('slot', { name: 'controls' }),
    button(
      'skip',
      session.isBusy,
      { title: words.skip, 'aria-label': words.skip, onclick: () => session.skip() },
      icon('skip'),
    ),
  ];
}

/** The names of the special tiles that wait on a board on which nothing has been done. */
export const startersOf = ({ attempt }: Session): readonly string[] =>
  attempt.status === 'playing' && !isUnderWay(attempt) ? (attempt.level.starters ?? []) : [];

function adviceOf(session: Session, legend: Legend, { booster }: Choice, bot: BotName | null): string {
  const { words } = legend;
  if (booster) return booster === 'hammer' ? words.useHammer : words.useSwap;
  if (session.scene.contents.finale !== null) return words.inFinale;
  if (bot) return words.botPlays(bot);
  return session.isBusy || session.attempt.status !== 'playing' ? '' : legend.aim(session.attempt.level);
}

export function drawStatus(
  session: Session,
  { legend }: PictureSet,
  choice: Choice,
  prompt: Prompt,
  bot: BotName | null,
): Tag {
  const { words } = legend;
  const starters = [...new Set(startersOf(session))].map((name) => legend.name(name));
  // A name of the level's own may be too long for its cell, so a press spells it out.
  const picked =
    choice.picked && legend.own.length > 0 && words.sentence(cellName(session.scene.contents, legend, choice.picked));
  return h(
    'p',
    { role: 'status', part: 'status' },
    h(
      'span',
      { key: session.refusals },
      picked || session.message || (prompt.advice ?? adviceOf(session, legend, choice, bot)),
    ),
    starters.length > 0 && ` ${words.starters(words.list(starters))}`,
    prompt.cells.length > 0 &&
      h('span.unseen', {}, ` ${words.list(prompt.cells.map((cell) => legend.placeName(cell)))}`),
  );
}
