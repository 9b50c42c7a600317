import { shown, suggestion } from '@campus/input';
import { check } from '../failure';
import { flagOf, LIST, squash, type Setting, type Settings } from './setting';

/** Digits that may be one number with its thousands marked. In `100,200,500` alone, nothing says that they are. */
function groupedNumberIn(list: string): string | undefined {
  const hasOtherSeparators = /[\s;]/.test(list.trim());
  const grouping = hasOtherSeparators ? /\b\d{1,3},\d{3}\b|\d+[,\s]0\d\d\b/ : /\b\d{1,2},\d{3}\b|\d+,0\d\d\b/;
  return grouping.exec(list)?.[0];
}

/** The setting that `--vary` names, and its values. One that has `choices` needs no list. */
export function readVariation<Of extends Settings>(
  text: string,
  settings: Of,
): { key: keyof Of & string; values: ReturnType<Of[keyof Of]['parse']>[] } {
  const [, name = '', list] = /^([^=]*)(?:=(.*))?$/s.exec(text)!;
  const keys = Object.keys(settings) as (keyof Of & string)[];
  const flags = keys.map((each) => flagOf(each).slice(2));
  const key =
    keys.find((each) => squash(each) === squash(name)) ??
    check.fail(`--vary cannot be ${shown(name)}. ${suggestion(name, flags)}`);
  const ambiguous = groupedNumberIn(list ?? '');
  if (ambiguous) {
    check.fail(
      `In the values of ${name}, "${ambiguous}" could be one number or two. Write nothing inside a number, and just a space between two.`,
    );
  }
  const { choices, parse, placeholder } = settings[key] as Setting<ReturnType<Of[keyof Of]['parse']>>;
  const areLists = placeholder === LIST;
  const texts = list?.split(areLists ? /\s*;\s*|(?<![,\s])\s+(?![,\s])/ : /[\s;,]+/).filter(Boolean) ?? choices;
  if (!texts?.length) {
    const example = areLists ? '"a,b c,d"' : (choices?.slice(0, 2) ?? [2, 3, 4]).join();
    return check.fail(`--vary ${name} needs a list of values, such as --vary ${name}=${example}.`);
  }
  return { key, values: texts.map((each) => parse(each, `A value of ${name}`)) };
}
