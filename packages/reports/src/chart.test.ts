import { expect, test } from 'vitest';
import { frameOf } from './chart';

test.each([
  [2, 250],
  [9, 322],
])('on a phone, a legend of %i names leaves the plot its height, in a chart of %i px', (count, whole) => {
  const series = Array.from({ length: count }, (_, i) => ({ name: `rule set ${i} of 9`, points: [{ x: 0, y: 1 }] }));
  const { scales, height } = frameOf({ title: '', xLabel: '', yLabel: '', mark: 'bars', series }, 314, 250);
  const [bottom, top] = scales.y.range;
  expect([bottom - top, height]).toEqual([178, whole]);
});
