import { javaClass } from '../../../jvm/binding/declaration.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { addressOf, logMessage } from '../../messaging/outbox.ts';

function send(number: string | null, payload: string | Int8Array | null): number {
  checkArgument(payload !== null, 'There is no message');
  logMessage(addressOf(number), payload);
  return payload.length;
}

export const siemensSmsClass = javaClass('com/siemens/mp/gsm/SMS').methods({
  'static int send(String? number, String? data) throws IOException, NotAllowedException': send,
  'static int send(String? number, byte[]? data) throws IOException, NotAllowedException': send,
});
