import { styleText } from 'node:util';

// Node decides whether stdout takes colour, but would ask anew for each text, and let FORCE_COLOR beat NO_COLOR.
const isColored = !process.env.NO_COLOR && styleText('bold', '?') !== '?';

const painter =
  (format: Parameters<typeof styleText>[0]) =>
  (text: string): string =>
    isColored ? styleText(format, text, { validateStream: false }) : text;

export const style = {
  bold: painter('bold'),
  dim: painter('dim'),
  red: painter('red'),
  green: painter('green'),
  blue: painter('blue'),
  magenta: painter('magenta'),
  cyan: painter('cyan'),
  yellow: painter('yellow'),
};
