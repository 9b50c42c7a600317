// Pictures for the units and charms of users' stages, drawn from their names, so that each is told from the others.
import type { Color, Unit } from '@campus/battle';

const HUES: Record<Color, number> = { red: 4, green: 135, blue: 208, yellow: 46, purple: 275, white: 225 };

const hashOf = (name: string): number => [...name].reduce((hash, each) => (hash * 31 + each.codePointAt(0)!) % 9973, 0);

const imageOf = (shapes: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 0 128 128" stroke-linejoin="round">${shapes}</svg>`)}`;

const path = (outline: string, fill: string): string => `<path d="${outline}" fill="${fill}"/>`;

const [INK, GOLD, BONE] = ['#140b22', '#f7cf73', '#f3e9d2'];

// Each figure is its right half, which is mirrored.
const HOODS = [
  'M0 20C22 24 34 52 31 80L0 104',
  'M0 30Q12 30 18 34L30 20Q36 56 31 82L0 104',
  'M0 30C26 30 32 50 30 68L37 84 0 104',
];
const HORNS = [
  'M14 44Q36 38 34 16 52 40 30 58',
  'M8 42 16 20 22 42 42 30 32 58',
  'M18 42C44 22 62 56 40 72 48 52 38 48 28 58',
];
const EYES = ['M6 68 23 58Q23 73 6 68', 'M7 65a7 7 0 1 0 14 0 7 7 0 1 0-14 0', 'M5 66 14 62 12 70ZM15 60 26 54 23 65Z'];

export type PortraitSubject = Pick<Unit, 'name' | 'role' | 'color'> & Partial<Pick<Unit, 'isBoss'>>;

/** A hooded hero or a horned beast, in the unit's colour. */
export function standInPortrait({ name, role, color, isBoss }: PortraitSubject, isEnraged: boolean): string {
  const shade = (light: number): string => `hsl(${HUES[color]} ${color === 'white' ? 18 : 78}% ${light}%)`;
  const hash = hashOf(name);
  const [shape, trait] = [hash % 3, Math.floor(hash / 3) % 3];
  const glow = isEnraged ? '#ff3d4a' : shade(88);
  const half =
    role === 'character'
      ? path('M0 84Q44 86 54 130H0', shade(30)) +
        path('M24 92Q50 88 56 112 36 114 24 92', trait ? GOLD : BONE) +
        path(HOODS[shape]!, shade(52)) +
        path('M0 44Q22 52 21 76L0 94', INK) +
        path('M4 69Q10 60 17 66 11 73 4 69', glow) +
        path(trait === 1 ? 'M0 77 22 74Q16 92 0 98' : 'M0 30 5 37 0 44', trait === 1 ? shade(68) : GOLD) +
        path('M0 100 8 109 0 120', shade(75))
      : path('M0 80 40 84 38 94 54 96 50 106 62 112V130H0', shade(20)) +
        path(HORNS[shape]!, BONE) +
        path('M0 38Q32 38 33 66L40 76 30 82Q24 106 0 108', shade(40)) +
        path('M0 62 27 49 28 68 12 76 0 72', shade(14)) +
        path(EYES[trait]!, glow) +
        path('M0 84 23 80Q18 99 0 99', INK) +
        path('M1 84 5 91 9 83 16 96 20 81', BONE);
  const crown = isBoss ? path('M0 20 7 33 18 25 16 44H0', GOLD) : '';
  return imageOf(
    `<radialGradient id="a" r=".7"><stop offset=".2" stop-color="${shade(role === 'character' ? 72 : 56)}"/><stop offset=".6" stop-color="${shade(24)}"/><stop offset="1" stop-color="${shade(7)}"/></radialGradient>` +
      path('M-64 0H64V128H-64', 'url(#a)') +
      `<g stroke="${INK}" stroke-width="2"><g id="b">${half}${crown}</g><use href="#b" transform="matrix(-1 0 0 1 .4 0)"/></g>` +
      path('M0 0H64V128H0', '#0002'),
  );
}

/** A medal with the charm's initials. */
export function standInCharm(name: string): string {
  const initials = (name.match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu) ?? []).slice(0, 2).join('');
  return imageOf(
    `<g stroke="${INK}" stroke-width="5"><circle cy="64" r="58" fill="${GOLD}"/><circle cy="64" r="47" fill="hsl(${(hashOf(name) * 47) % 360} 60% 32%)"/></g>` +
      `<text y="83" fill="#fff" font-family="Georgia,serif" font-size="52" font-weight="700" text-anchor="middle">${initials.toUpperCase()}</text>`,
  );
}
