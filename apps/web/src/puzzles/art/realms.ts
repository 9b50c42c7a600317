const BACKDROPS = import.meta.glob<string>('./realms/*.svg', { eager: true, query: '?url', import: 'default' });

/** A CSS image of the realm of a style. */
export const backdropOf = (style: string): string => `url("${BACKDROPS[`./realms/${style}.svg`]}")`;
