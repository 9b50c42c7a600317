// Every character of a seed decides its games, also one that cannot be seen.

/** White space, and the marks of no width that come along when text is copied from a page or a chat. */
const UNSEEN = String.raw`[\s\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]`;
const AT_AN_END = new RegExp(`^${UNSEEN}+|${UNSEEN}+$`, 'g');
/** One plain space between words can be seen. */
const HIDDEN = new RegExp(String.raw`(?!(?<=\S) \S)${UNSEEN}`, 'g');

/** The seed that is meant by what was typed. */
export const typedSeed = (text: string): string => text.replace(AT_AN_END, '');

const nameOf = (sign: string): string =>
  sign === ' ' ? 'space' : `U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;

/** A seed with all that cannot be seen written out, such as `7[space]`. */
export const spelledOut = (seed: string): string => seed.replace(HIDDEN, (sign) => `[${nameOf(sign)}]`);
