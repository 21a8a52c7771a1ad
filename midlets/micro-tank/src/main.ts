/** Each MIDlet in suite.json names one of these exports. */
export { MicroTank } from './MicroTank.ts';
export { Spinner } from './Spinner.ts';
