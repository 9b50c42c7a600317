// The pictures that an element has without a skin.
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
