// The pictures that an element has without a skin, and the icons of its buttons and its score.
import blue from '../../art/blue.svg';
import bomb from '../../art/bomb.svg';
import colorBomb from '../../art/color-bomb.svg';
import columnBlaster from '../../art/column-blaster.svg';
import crate1 from '../../art/crate-1.svg';
import crate2 from '../../art/crate-2.svg';
import crate3 from '../../art/crate-3.svg';
import crate4 from '../../art/crate-4.svg';
import crate5 from '../../art/crate-5.svg';
import green from '../../art/green.svg';
import hammer from '../../art/hammer.svg';
import jelly1 from '../../art/jelly-1.svg';
import jelly2 from '../../art/jelly-2.svg';
import jelly3 from '../../art/jelly-3.svg';
import lock1 from '../../art/lock-1.svg';
import lock2 from '../../art/lock-2.svg';
import lock3 from '../../art/lock-3.svg';
import moss from '../../art/moss.svg';
import orange from '../../art/orange.svg';
import ownOrb from '../../art/own-orb.svg';
import ownSpecial from '../../art/own-special.svg';
import purple from '../../art/purple.svg';
import random from '../../art/random.svg';
import red from '../../art/red.svg';
import relic from '../../art/relic.svg';
import rowBlaster from '../../art/row-blaster.svg';
import rune from '../../art/rune.svg';
import shuffle from '../../art/shuffle.svg';
import stone from '../../art/stone.svg';
import swap from '../../art/swap.svg';
import white from '../../art/white.svg';
import yellow from '../../art/yellow.svg';
import { h, type Tag } from '../dom/render';

/** By the names that a skin uses. A special tile's picture is laid over its colour's. */
export const ART: Readonly<Record<string, string | readonly string[]>> = {
  R: red,
  G: green,
  B: blue,
  Y: yellow,
  P: purple,
  O: orange,
  W: white,
  '?': random,
  'row-blaster': rowBlaster,
  'column-blaster': columnBlaster,
  bomb,
  'color-bomb': colorBomb,
  stone,
  relic,
  moss,
  crate: [crate1, crate2, crate3, crate4, crate5],
  jelly: [jelly1, jelly2, jelly3],
  locks: [lock1, lock2, lock3],
  hammer,
  swap,
  shuffle,
};

/** These stand for whatever has no picture: a colour, a special tile, and one that takes a colour. */
export const BLANKS = { rune, ownSpecial, ownOrb };

/** These are drawn a little smaller than their cell. */
export const GEMS = new Set([
  red,
  green,
  blue,
  yellow,
  purple,
  orange,
  white,
  random,
  colorBomb,
  stone,
  relic,
  rune,
  ownOrb,
]);

/** Of the gems, for what glows in their colour or is hit by it. */
export const HUES: Readonly<Record<string, number>> = { R: 4, G: 138, B: 205, Y: 47, P: 272, O: 28 };

const ICONS = {
  hint: 'M12 3a6 6 0 0 0-3.5 11v2h7v-2A6 6 0 0 0 12 3M9.5 20h5',
  skip: 'm5 5 10 7-10 7zM19 5v14',
  tick: 'm4 12 6 6L20 6',
  close: 'M5 5l14 14M5 19 19 5',
  enlarge: 'M4 10V4h6M4 4l6 6m10 4v6h-6m6 0-6-6',
};

export const icon = (name: keyof typeof ICONS): Tag =>
  h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, h('path', { d: ICONS[name] }));

export const star = (isWon: boolean): Tag =>
  h(
    'svg.star',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true', class: [isWon && 'isWon'] },
    h('path', { d: 'm12 1.6 3.4 6.4 7.1 1.3-5 5.2 1 7.2-6.5-3.2-6.5 3.2 1-7.2-5-5.2L8.6 8z' }),
    isWon &&
      h('path.facets', { d: 'M12 12.6V3.2L9.1 8.7zl9-2.8-6.1-1.1zl5.5 7.8-.8-6.2zl-5.5 7.8 5.5-2.7zL3 9.8l4.3 4.4z' }),
  );
