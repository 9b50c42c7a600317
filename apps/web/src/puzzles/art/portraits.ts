import type { Unit } from '@campus/battle';

const PORTRAITS = import.meta.glob<string>('./units/*.svg', { eager: true, query: '?url', import: 'default' });

export const portraitOf = ({ role, style, element }: Pick<Unit, 'role' | 'style' | 'element'>): string =>
  PORTRAITS[`./units/${role}-${style}-${element}.svg`]!;
