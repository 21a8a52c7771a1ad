import type { VNode } from 'preact';
import { identityOf, type Packet } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { formatBytes, formatSeconds } from './format.ts';
import { messages } from './messages.ts';
import { Heading, useLimit } from './parts.tsx';

const ROWS = 50;
const MAX_BYTES_SHOWN = 24;

/** The Bluetooth traffic between this phone and those in range. */
export function PacketList(): VNode | null {
  const packets = useApp().session.eventLog.packets.value;
  const [limit, more] = useLimit(packets.length, ROWS);
  const t = messages().network.packets;
  if (packets.length === 0) return null;
  return (
    <>
      <Heading title={t.title} />
      <table class="packets">
        <thead>
          <tr>
            <th scope="col">{t.time}</th>
            <th scope="col">{t.peer}</th>
            <th scope="col">{t.packet}</th>
          </tr>
        </thead>
        <tbody>
          {packets
            .slice(-limit)
            .reverse()
            .map(({ id, at, direction, peer, packet }) => (
              <tr key={id}>
                <td>{formatSeconds(at)}</td>
                <td>
                  {direction === 'sent' ? '→' : '←'} {peer === null ? t.everyone : identityOf(peer).name}
                </td>
                <td>
                  <code>
                    <b>{packet.type}</b> {detailOf(packet)}
                  </code>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

function detailOf(packet: Packet): string {
  if (packet.type === 'connect') return `${packet.protocol} ${packet.port}`;
  if (packet.type === 'credit') return formatBytes(packet.bytes);
  if (!('data' in packet)) return '';
  const bytes = packet.data.length / 2;
  const shown = packet.data.slice(0, 2 * MAX_BYTES_SHOWN).replace(/..(?!$)/g, '$& ');
  return bytes > MAX_BYTES_SHOWN ? `${shown}… (${formatBytes(bytes)})` : shown;
}
