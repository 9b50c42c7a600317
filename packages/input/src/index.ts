export { Checker } from './checker';
export { parseCount } from './count';
export { parseFigure, parsePercentage, parseSkill, tidy } from './figure';
export { csvText, grouped, listed, plural, shown } from './phrases';
export { Place, type Path } from './place';
export { plainJson } from './plain-json';
export { suggestion } from './suggestion';
