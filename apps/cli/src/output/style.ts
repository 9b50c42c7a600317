import { styleText } from 'node:util';

// Node decides whether stdout takes colour, but would let FORCE_COLOR beat NO_COLOR.
const painter =
  (format: Parameters<typeof styleText>[0]) =>
  (text: string): string =>
    process.env.NO_COLOR ? text : styleText(format, text);

export const style = {
  bold: painter('bold'),
  dim: painter('dim'),
  red: painter('red'),
  green: painter('green'),
  blue: painter('blue'),
  cyan: painter('cyan'),
  yellow: painter('yellow'),
};
