import type { Checker } from './checker';
import { grouped, shown } from './phrases';

const SUFFIX_POWERS: Record<string, number> = { k: 3, m: 6, b: 9, g: 9, t: 12 };
const COUNT = /^\+?(\d+(?:_\d+)*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.(\d+))?(?:e([+-]?\d{1,3})|\s?([kmbgt]))?$/;

/** Reads a whole number as people write it: `1000000`, `1e6`, `1_000_000`, `1,000,000`, `1M`, `2.5k`. */
export function parseCount(
  check: Checker,
  name: string,
  text: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  const written = text.normalize('NFKC').trim().toLowerCase();
  const refuse = (problem: string): never => check.fail(`${name} cannot be ${shown(text)}: ${problem}.`);
  const tooSmall = (): never => refuse(`the least is ${grouped(min)}`);

  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(written)) {
    refuse(`the point is ambiguous. If it marks thousands, write ${written.replaceAll('.', '')}`);
  }
  if (/^[-−]\d/.test(written)) tooSmall();
  const match = written.length <= 64 ? COUNT.exec(written) : null;
  if (!match) return refuse('write a whole number, such as 500, 10k or 1e6');

  // In integers, so that 1.1M is exact and 1.0000000000000000001 is a fraction.
  const [, whole = '', fraction = '', exponent = '0', suffix = ''] = match;
  const digits = BigInt(whole.replace(/\D/g, '') + fraction);
  const power = (SUFFIX_POWERS[suffix] ?? Number(exponent)) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  if (power < 0 && digits % scale !== 0n) refuse('it is not a whole number');
  const count = power < 0 ? digits / scale : digits * scale;
  if (count < min) tooSmall();
  if (count > max) refuse(`the limit is ${grouped(max)}`);
  return Number(count);
}
