export { ConnectionNotFoundException } from './ConnectionNotFoundException.ts';
