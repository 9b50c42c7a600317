import { expect } from '@playwright/test';

const SMALLEST_TEXT = 11;
const SMALLEST_TARGET = 24;

/** Runs in the page, and lists all that is too small, cut off, covered or out of the window. */
function findFlaws([smallestText, smallestTarget]) {
  const flaws = [];
  const root = document.querySelector('dialog[open]') ?? document.body;
  // The Workshop has a board too, but scrolls as any page does.
  const isBattle = root.querySelector(':is(match3-board, match3-level):not(.page *)') !== null;
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const lineOf = (element) => (element ? [element, ...lineOf(parentOf(element))] : []);
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineOf(element).every((each) => !each.inert && getComputedStyle(each).clipPath !== 'inset(50%)');
  const isInside = (box, frame, slack = 0.5) =>
    box.left >= frame.left - 1 &&
    box.right <= frame.right + 1 &&
    box.top >= frame.top - slack &&
    box.bottom <= frame.bottom + slack;
  const view = new DOMRect(0, 0, innerWidth, innerHeight);

  const texts = all('*', root).flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text));
  for (const node of texts) {
    const { parentElement: element, textContent } = node;
    const text = textContent.trim();
    // A letter on a piece is part of its picture.
    if (!text || element.closest('option, noscript, .initial, .letter') || !isSeen(element)) continue;
    const matrix = element.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    // A name that does not fit on its piece has no size.
    if (size > 0 && size < smallestText - 0.01) flaws.push(`text of ${size.toFixed(1)} px: ${text}`);

    const range = new Range();
    range.selectNode(node);
    const frames = [];
    for (const each of lineOf(element)) {
      const { overflowY } = getComputedStyle(each);
      if (overflowY === 'auto') break;
      if (overflowY !== 'visible' || each.matches('.panel, button, .button')) frames.push(each.getBoundingClientRect());
    }
    if (isBattle) frames.push(view);
    // A font's box is taller than its letters.
    const isCut = (box) => box.width > 0 && frames.some((frame) => !isInside(box, frame, box.height / 5));
    // The texts that tests call overlong are those of users' stages, which may end in an ellipsis.
    const { webkitLineClamp, textOverflow } = getComputedStyle(element.closest('p') ?? element);
    const isShortened =
      (webkitLineClamp !== 'none' || textOverflow === 'ellipsis') && /\bOverlong/i.test(element.textContent);
    if (!isShortened && [...range.getClientRects()].some(isCut)) flaws.push(`cut off: ${text}`);
  }

  for (const target of all('a, button, label.button, input, select, [role=gridcell]', root)) {
    if (!isSeen(target)) continue;
    const box = target.getBoundingClientRect();
    const name = target.ariaLabel ?? target.textContent.trim();
    if (Math.min(box.width, box.height) < smallestTarget - 0.01) {
      flaws.push(`target of ${box.width.toFixed(1)} × ${box.height.toFixed(1)} px: ${name}`);
    }
    const isFixed = isBattle || target.closest('dialog > .actions');
    const onTop = isFixed && target.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isAside = (box.left < 0 || box.right > innerWidth) && !target.closest('[role=region]');
    if (isAside || (isFixed && !isInside(box, view))) flaws.push(`out of the window: ${name}`);
    else if (isFixed && !target.contains(onTop) && !onTop.closest('.overlay')) flaws.push(`covered: ${name}`);
  }

  for (const each of [document.documentElement, ...root.querySelectorAll('main, main > div')]) {
    const { overflowX } = getComputedStyle(each);
    const isFrame = each === document.documentElement || overflowX === 'hidden';
    if (isFrame && each.scrollWidth > each.clientWidth) flaws.push(`${each.localName} is too wide`);
  }
  if (isBattle) {
    if (document.documentElement.scrollHeight > innerHeight) flaws.push('the battle scrolls');
    const board = all('[role=grid]', root)[0].getBoundingClientRect();
    for (const each of root.querySelectorAll('[role=note], [role=log]')) {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      if (left < board.right && right > board.left && top < board.bottom && bottom > board.top) {
        flaws.push(`the ${each.role} covers the board`);
      }
    }
    const newest = root.querySelector('[role=log] p:last-child');
    if (newest && !isSeen(newest)) flaws.push('no room for the newest line');
  }
  return flaws;
}

// These two watch each animation's state. Its `finished`, and in Chromium its `ready`, may never settle after a pause.

/** Waits for the layout, for what observes it, and for what moves to stop. */
export const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const finite = allAnimations().filter((each) => each.effect.getComputedTiming().iterations === 1);
    while (finite.some((each) => each.playState === 'running')) await new Promise(requestAnimationFrame);
  });

/** The app pauses its animations in a task of its own, and the browser stops them some frames later. */
export const pauseTakesHold = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    while (allAnimations().some((each) => each.pending)) await new Promise(requestAnimationFrame);
  });

export async function expectFit(page, label = '') {
  await settle(page);
  expect.soft(await page.evaluate(findFlaws, [SMALLEST_TEXT, SMALLEST_TARGET]), label).toEqual([]);
}
