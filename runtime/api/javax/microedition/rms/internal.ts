export { StoreEnumeration } from './StoreEnumeration.ts';
