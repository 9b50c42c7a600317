/** Text that stays text in HTML and SVG, between tags or inside quotes. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** With those that turn the direction of a line. */
// eslint-disable-next-line no-control-regex -- they are the subject
const CONTROLS = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** A user's text as one line that cannot steer a terminal. Controls are spelt as in JSON, so that JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** One word for a POSIX shell. Only `$'…'` can spell a control character. */
export function shellWord(text: string): string {
  if (/^[\w.-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${printable(text.replace(/['\\]/g, '\\$&'))}'`;
}
