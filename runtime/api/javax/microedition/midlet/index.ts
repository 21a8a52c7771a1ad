export { MIDlet } from './MIDlet.ts';
export { MIDletStateChangeException } from './MIDletStateChangeException.ts';
