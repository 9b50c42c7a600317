export { joinRanges } from './ranges';
export { meanAndDeviation, percentile, rate, rebin, roundStep, Z_95, type Histogram, type Rate } from './statistics';
