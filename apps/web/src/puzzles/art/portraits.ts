import type { Fighter, Unit } from '@campus/battle';
import { fileNameOf } from './file-name';

const PORTRAITS = import.meta.glob<string>('./units/*.svg', { eager: true, query: '?url', import: 'default' });

type Sitter = Pick<Unit, 'role' | 'style' | 'element'> & { readonly name?: string };

/** A boss may have its own, and another for its second phase. Any other unit has that of its kind. */
export const portraitOf = ({ name = '', role, style, element }: Sitter, isSecondPhase = false): string =>
  PORTRAITS[`./units/boss-${fileNameOf(name)}${isSecondPhase ? '-enraged' : ''}.svg`] ??
  PORTRAITS[`./units/${role}-${style}-${element}.svg`]!;

export const isEnraged = ({ conditions }: Fighter): boolean => conditions.some(({ kind }) => kind === 'enraged');
