import { currentMachine } from '../../jvm/current.ts';
import { checkArgument } from '../cldc/checks.ts';

/** Sending takes time, so that a suite that sends in a loop is as slow as on a phone. */
const SENDING_MS = 500;
const PHONE_NUMBER = /^\+?\d{1,40}$/;

/** Records an SMS in the trace. Nothing is sent. */
export function logMessage(address: string, payload: string | Int8Array, replyPort: number | null = null): void {
  const { system, clock } = currentMachine();
  const copy = typeof payload === 'string' ? payload : new Uint8Array(payload);
  system.trace.record({ kind: 'message', address, payload: copy, ...(replyPort !== null && { replyPort }) });
  system.blockCaller(clock.now + SENDING_MS);
}

/** Vendors' classes take a bare phone number. This checks one, and returns its address. */
export function addressOf(number: string | null): string {
  checkArgument(PHONE_NUMBER.test(number ?? ''), `${number} is not a phone number`);
  return `sms://${number}`;
}
