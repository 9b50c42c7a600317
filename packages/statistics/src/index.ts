export { percentile, rebin, roundStep, type Histogram } from './histogram';
export { meanAndDeviation } from './moments';
export { rate, type Rate } from './rate';
