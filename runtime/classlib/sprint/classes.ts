export { mediaClasses } from './media.ts';
export { utilityClasses } from './utilities.ts';
