/** Hands each packet to the part that it is for. Nothing here allocates on the suite's heap, or calls the suite. */
import { currentMachine } from '../../jvm/current.ts';
import type { ApiInput } from '../../kernel/api-input.ts';
import type { Packet } from '../../kernel/radio.ts';
import { isSwamped, wakeAll } from './air.ts';
import { channelsTo, end, onChannelPacket } from './channels.ts';
import { onInquiry, onPresence } from './inquiries.ts';
import { onSearchPacket } from './searches.ts';
import { onConnect, onSearch } from './services.ts';

export function receive(input: ApiInput): void {
  if (input.kind !== 'radio') return;
  const { from: peerId, packet } = input;
  if (packet.type === 'gone') {
    const lost = channelsTo(peerId);
    // Every loaded state gets this input, and one without connections must continue exactly as it would have.
    if (lost.length === 0) return;
    for (const channel of lost) end(channel, 'lost');
  }
  currentMachine().system.trace.record({ kind: 'packet', direction: 'received', peer: peerId, packet });
  if (peerId !== null) dispatch(peerId, packet);
  wakeAll();
}

function dispatch(peerId: number, packet: Packet): void {
  switch (packet.type) {
    case 'inquiry':
      onInquiry(peerId, packet.accessCode);
      break;
    case 'presence':
      onPresence(peerId, packet.classOfDevice);
      break;
    case 'search':
      // The answer is far larger than the request.
      if (!isSwamped()) onSearch(peerId, packet.id);
      break;
    case 'record':
    case 'searched':
      onSearchPacket(peerId, packet);
      break;
    case 'connect':
      onConnect(peerId, packet);
      break;
    case 'gone':
      break;
    default:
      onChannelPacket(peerId, packet);
  }
}
