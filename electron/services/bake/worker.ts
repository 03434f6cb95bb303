export { bakePng as default } from './encode';
