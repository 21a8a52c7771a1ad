import { currentMachine } from '../../jvm/current.ts';
import { smsInputOf } from '../../kernel/sms.ts';
import { checkArgument } from '../cldc/checks.ts';
import { segmentsOf } from './segments.ts';

/** Sending takes time, so that a suite that sends in a loop is as slow as on a phone. */
const SENDING_MS = 500;
const PHONE_NUMBER = /^\+?\d{1,40}$/;

/** Records an SMS in the trace. Only a linked handset can receive it. */
export function logMessage(address: string, payload: string | Int8Array, replyPort: number | null = null): void {
  const { system, clock } = currentMachine();
  const copy = typeof payload === 'string' ? payload : new Uint8Array(payload);
  const message = { address, payload: copy, ...(replyPort !== null && { replyPort }) };
  const { radio } = system;
  const [number] = address.slice('sms://'.length).split(':');
  const isDelivered =
    segmentsOf(payload, false) > 0 && radio.transmit(number, smsInputOf({ ...message, from: radio.identity.number }));
  system.trace.record({ kind: 'message', ...message, ...(isDelivered && { isDelivered }) });
  system.blockCaller(clock.now + SENDING_MS);
}

/** Vendors' classes take a bare phone number. This checks one, and returns its address. */
export function addressOf(number: string | null): string {
  checkArgument(PHONE_NUMBER.test(number ?? ''), `${number} is not a phone number`);
  return `sms://${number}`;
}
