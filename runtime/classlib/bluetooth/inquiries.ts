/** Finds the handsets in range, and answers those that look for this one. */
import { slot } from '../../api/core/context.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { checkArgument } from '../cldc/checks.ts';
import { now, send, wait, wakeAll } from './air.ts';
import { notifiers } from './services.ts';

export const ACCESS = { NOT_DISCOVERABLE: 0, GIAC: 0x9e8b33, LIAC: 0x9e8b00 };
const LAST_ACCESS_CODE = 0x9e8b3f;
/** A phone takes about ten seconds, which nothing here needs. */
const INQUIRY_MS = 4000;
const INTERVAL_MS = 500;
const LIMITED_MS = 60_000;
const MAX_FOUND = 64;
/** Classes of device: a cellular phone with telephony, and the bit of the limited discoverable mode. */
const PHONE = 0x400204;
const LIMITED_BIT = 0x2000;

export interface Sighting {
  readonly peerId: number;
  readonly classOfDevice: number;
}

export interface Inquiry {
  readonly accessCode: number;
  readonly deadline: number;
  /** When it next calls out. */
  dueAt: number;
  readonly sightings: Sighting[];
  told: number;
}

const discovery = slot('bluetooth.discovery', () => ({
  // Games rely on the user to have made the phone visible.
  mode: ACCESS.GIAC,
  limitedUntil: 0,
  inquiries: new Set<Inquiry>(),
  cached: new Set<number>(),
}));

export function checkAccessCode(code: number): void {
  checkArgument(code >= ACCESS.LIAC && code <= LAST_ACCESS_CODE, `${code} is not an inquiry access code`);
}

export function discoverableMode(): number {
  return now() < discovery().limitedUntil ? ACCESS.LIAC : discovery().mode;
}

export function setDiscoverableMode(mode: number): void {
  if (mode !== ACCESS.NOT_DISCOVERABLE) checkAccessCode(mode);
  Object.assign(discovery(), mode === ACCESS.LIAC ? { limitedUntil: now() + LIMITED_MS } : { mode, limitedUntil: 0 });
}

export function localClassOfDevice(): number {
  const own = discoverableMode() === ACCESS.LIAC ? PHONE | LIMITED_BIT : PHONE;
  return notifiers().reduce((bits, { serviceClasses }) => bits | serviceClasses, own);
}

/** The phone ids that earlier inquiries found. */
export const cachedPeers = (): number[] => [...discovery().cached];

export function newInquiry(accessCode: number): Inquiry {
  const inquiry = { accessCode, deadline: now() + INQUIRY_MS, dueAt: now() + INTERVAL_MS, sightings: [], told: 0 };
  discovery().inquiries.add(inquiry);
  return inquiry;
}

export function endInquiry(inquiry: Inquiry): void {
  discovery().inquiries.delete(inquiry);
  wakeAll();
}

/** Gives each handset once, and then `null`. */
export const nextSighting = continuation('Bluetooth.nextSighting', (inquiry: Inquiry): Flow<Sighting | null> => {
  if (!discovery().inquiries.has(inquiry)) return null;
  if (inquiry.told < inquiry.sightings.length) return inquiry.sightings[inquiry.told++];
  if (now() >= inquiry.deadline) {
    endInquiry(inquiry);
    return null;
  }
  if (now() >= inquiry.dueAt) {
    inquiry.dueAt = now() + INTERVAL_MS;
    send(null, { type: 'inquiry', accessCode: inquiry.accessCode });
  }
  return after(wait(Math.min(inquiry.dueAt, inquiry.deadline)), nextSighting, inquiry);
});

/** A general inquiry finds a handset in any discoverable mode. */
export function onInquiry(peerId: number, accessCode: number): void {
  const mode = discoverableMode();
  if (mode === ACCESS.NOT_DISCOVERABLE || (accessCode !== mode && accessCode !== ACCESS.GIAC)) return;
  send(peerId, { type: 'presence', classOfDevice: localClassOfDevice() });
}

export function onPresence(peerId: number, classOfDevice: number): void {
  const { inquiries, cached } = discovery();
  for (const { sightings } of inquiries) {
    if (sightings.length === MAX_FOUND || sightings.some((each) => each.peerId === peerId)) continue;
    sightings.push({ peerId, classOfDevice });
    cached.add(peerId);
  }
}
