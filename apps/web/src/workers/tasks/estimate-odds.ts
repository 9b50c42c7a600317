export { estimate as default } from '../../war/odds/estimate';
