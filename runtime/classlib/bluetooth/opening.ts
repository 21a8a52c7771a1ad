import { after, continuation, type Flow } from '../../api/core/flow.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { parseUrl, type Scheme } from './addresses.ts';
import { type Channel, connect } from './channels.ts';
import { L2CAP_NOTIFIER, newL2capConnection } from './L2CAPConnection.ts';
import { newClientSession } from './obex/ClientSession.ts';
import { OBEX_NOTIFIER } from './obex/SessionNotifier.ts';
import { newSerialPort, SERIAL_NOTIFIER } from './serial-port.ts';
import { listen } from './services.ts';

const NOTIFIERS = new Map([
  ['btspp', SERIAL_NOTIFIER],
  ['btl2cap', L2CAP_NOTIFIER],
  ['btgoep', OBEX_NOTIFIER],
]);

const wrap = continuation('Bluetooth.wrap', ({ scheme, mode }: { scheme: Scheme; mode: number }, channel: Channel) => {
  if (scheme === 'btl2cap') return newL2capConnection(channel, mode);
  return scheme === 'btspp' ? newSerialPort(channel, mode) : newClientSession(channel);
});

export function open(address: string, mode: number): Flow<JavaObject> {
  const url = parseUrl(address);
  if ('uuid' in url) return listen(NOTIFIERS.get(url.scheme) as string, url, mode);
  return after(connect(url), wrap, { scheme: url.scheme, mode });
}
