import { shown, suggestion } from '@campus/input';
import { check } from '../failure';
import { FACTOR, flagOf, keyNamed, LIST, type Setting, type Settings } from './settings';

/** Digits that may be one number with its thousands marked. In `100,200,500` alone, nothing says that they are. */
function groupedNumberIn(list: string): string | undefined {
  const hasOtherSeparators = /[\s;]/.test(list.trim());
  const grouping = hasOtherSeparators ? /\b\d{1,3},\d{3}\b|\d+[,\s]0\d\d\b/ : /\b\d{1,2},\d{3}\b|\d+,0\d\d\b/;
  return grouping.exec(list)?.[0];
}

/** Digits around a comma that may be a decimal one, as in `1,5;2,5`. In `1,5` alone, nothing says that it is. */
function decimalCommaIn(list: string, isFactor: boolean): string | undefined {
  const items = list.trim().split(',');
  // Nobody lists a value twice, or writes `05`.
  const isOdd = /[\s;]/.test(list.trim()) || (isFactor && (new Set(items).size < items.length || /,0\d/.test(list)));
  // A count can have a fraction only before a suffix, as in `1,5k`.
  return isOdd ? (isFactor ? /(?<![\d.])\d+,\d+(?![\d.])/ : /(?<![\d.])\d+,\d+[kmbgt]/i).exec(list)?.[0] : undefined;
}

export const variedName = (text: string): string => text.split('=', 1)[0]!;

/** The setting that `--vary` names, and its values. One that has `choices` needs no list. */
export function readVariation<Of extends Settings>(
  text: string,
  settings: Of,
): { key: keyof Of & string; values: ReturnType<Of[keyof Of]['parse']>[] } {
  const name = variedName(text);
  const list = name === text ? undefined : text.slice(name.length + 1);
  const flags = Object.keys(settings).map((each) => flagOf(each).slice(2));
  const key = keyNamed(name, settings) ?? check.fail(`--vary cannot be ${shown(name)}. ${suggestion(name, flags)}`);
  const ambiguous = groupedNumberIn(list ?? '');
  if (ambiguous) {
    check.fail(
      `In the values of ${name}, "${ambiguous}" could be one number or two. Write nothing inside a number, and just a space between two.`,
    );
  }
  const { choices, parse, placeholder } = settings[key] as Setting<ReturnType<Of[keyof Of]['parse']>>;
  const fraction = decimalCommaIn(list ?? '', placeholder === FACTOR);
  if (fraction) {
    check.fail(
      `In the values of ${name}, "${fraction}" could be one number or two. ` +
        `Write ${fraction.replace(',', '.')} for one, and just a space between two.`,
    );
  }
  const areLists = placeholder === LIST;
  const texts = list?.split(areLists ? /\s*;\s*|(?<![,\s])\s+(?![,\s])/ : /[\s;,]+/).filter(Boolean) ?? choices;
  if (!texts?.length) {
    const example = areLists ? '"a,b c,d"' : (choices?.slice(0, 2) ?? [2, 3, 4]).join();
    return check.fail(`--vary ${name} needs a list of values, such as --vary ${name}=${example}.`);
  }
  return { key, values: texts.map((each) => parse(each, `A value of ${name}`)) };
}
