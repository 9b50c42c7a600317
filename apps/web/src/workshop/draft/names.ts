// The names of a level's own things. They are typed as people write them, and kept as a file has them.

export const NAME = /^[a-z][a-z\d-]{0,29}$/;
export const NAME_RULE = 'A name begins with a letter, and has up to 30 letters, digits and spaces.';

export const nameFrom = (typed: string): string => typed.trim().toLowerCase().replace(/\s+/g, '-');
