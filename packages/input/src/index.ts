export { Checker, Place, suggestion, type Path } from './checker';
export { parseCount } from './count';
export { canonicalJson, isDeepEqual } from './deep-equal';
export { parseFigure, parsePercentage, parseSkill, tidy } from './figure';
export { csvText, grouped, listed, plural, shown } from './phrases';
export { plainJson } from './plain-json';
