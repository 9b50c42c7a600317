const EMBLEMS = import.meta.glob<string>('./emblems/*.svg', { eager: true, query: '?url', import: 'default' });

/** The picture of a condition, a realm rule or the like. */
export const emblemOf = (name: string): string => EMBLEMS[`./emblems/${name}.svg`]!;
