export { percentile, rebin, roundStep, type Histogram } from './histogram';
export { meanAndDeviation } from './moments';
export { joinRanges } from './ranges';
export { rate, Z_95, type Rate } from './rate';
