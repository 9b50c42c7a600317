import { CLASSIC, type Fighter, type Unit } from '@campus/battle';
import { fileNameOf } from './file-name';
import { standInPortrait, type Sitter } from './stand-ins';

const PORTRAITS = import.meta.glob<string>('./units/*.svg', { eager: true, query: '?url', import: 'default' });

/** A boss may have its own, and another for its second phase. Any other unit has that of its kind, or a stand-in. */
export function portraitOf(unit: Sitter & Pick<Unit, 'style' | 'element'>, isSecondPhase = false): string {
  const { name, role, style, element, color } = unit;
  const boss = `boss-${fileNameOf(name)}`;
  // A stage may give one of our elements another colour.
  const isRecolored = CLASSIC.elements.some((ours) => ours.name === element && ours.color !== color);
  const files = isRecolored ? [] : [isSecondPhase ? `${boss}-enraged` : boss, boss, `${role}-${style}-${element}`];
  return files.map((file) => PORTRAITS[`./units/${file}.svg`]).find(Boolean) ?? standInPortrait(unit, isSecondPhase);
}

export const isEnraged = ({ conditions }: Fighter): boolean => conditions.some(({ kind }) => kind === 'enraged');
