export { Checker } from './checker';
export { parseCount } from './count';
export { csvText, grouped, listed, plural, shown } from './phrases';
export { Place, type Path } from './place';
export * as shape from './shape';
export type { Fields, Schema, Shape } from './shape';
export { suggestion } from './suggestion';
