export { Checker } from './checker';
export { parseCount } from './count';
export { grouped, listed, plural, shown } from './phrases';
export { suggestion } from './suggestion';
