/** Asks another handset for its service records. */
import { slot } from '../../api/core/context.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { type Packet, phoneIdAt } from '../../kernel/radio.ts';
import { RFCOMM_CHANNELS } from './addresses.ts';
import { newId, now, send, TIMEOUT_MS, wait, wakeAll } from './air.ts';
import { type Attributes, decodeRecord } from './sdp.ts';

/** A search takes a moment on a phone. Games start one, and only then prepare for its result. */
const PAGING_MS = 250;

export interface Search {
  readonly peerId: number;
  readonly id: number;
  readonly startedAt: number;
  progress: 'paging' | 'asked' | 'answered' | 'failed' | 'cancelled';
  readonly answers: string[];
}

const searches = slot('bluetooth.searches', () => new Set<Search>());

export function newSearch(address: string): Search {
  const peerId = phoneIdAt(address) ?? 0;
  const search: Search = { peerId, id: newId(peerId), startedAt: now(), progress: 'paging', answers: [] };
  searches().add(search);
  return search;
}

/** Gives all of the peer's records, or `null` if the search failed or was cancelled. */
export const fetchRecords = continuation('Bluetooth.fetchRecords', (search: Search): Flow<Attributes[] | null> => {
  if (!searches().has(search)) {
    return search.progress === 'answered' ? search.answers.flatMap((hex) => decodeRecord(hex) ?? []) : null;
  }
  const dueAt = search.startedAt + (search.progress === 'paging' ? PAGING_MS : TIMEOUT_MS);
  if (now() < dueAt) return after(wait(dueAt), fetchRecords, search);
  if (search.progress === 'paging') {
    search.progress = 'asked';
    send(search.peerId, { type: 'search', id: search.id });
  } else endSearch(search, 'failed');
  return fetchRecords.run(search, undefined);
});

export function endSearch(search: Search, outcome: 'answered' | 'failed' | 'cancelled'): void {
  searches().delete(search);
  search.progress = outcome;
  wakeAll();
}

export function onSearchPacket(peerId: number, packet: Extract<Packet, { type: 'record' | 'searched' }>): void {
  const search = [...searches()].find((each) => each.peerId === peerId && each.id === packet.id);
  if (!search) return;
  if (packet.type === 'searched') endSearch(search, 'answered');
  else if (search.answers.length < RFCOMM_CHANNELS) search.answers.push(packet.data);
}
