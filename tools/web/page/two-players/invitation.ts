/** Invitations and replies as text. docs/internals/radio.md gives the format. */
import { bytesToHex, bytesToUtf8, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import { str as crc32 } from 'crc-32';
import * as v from 'valibot';
import { type Endpoint, endpointSchema } from './endpoint.ts';

const VERSION = 1;
/** Room for a chat's quotations around the longest invitation. */
const MAX_PASTED_CHARACTERS = 20_000;
const CHECKSUM_DIGITS = 8;

export type Kind = 'invite' | 'reply';

export interface Ticket {
  /** The inviter's ICE username fragment, which ties a reply to its invitation. */
  id: string;
  endpoint: Endpoint;
}

export type TextProblem = 'notFound' | 'damaged' | 'otherVersion' | 'isInvite' | 'isReply';

/** The text has only letters, digits and hyphens, which no chat program takes for markup. */
export function writeTicket(
  kind: Kind,
  { id, endpoint: { ufrag, password, fingerprint, candidates } }: Ticket,
): string {
  const fields = [
    id,
    ufrag,
    password,
    fingerprint,
    ...candidates.flatMap(({ type, host, port }) => [type, host, port]),
  ];
  const body = bytesToHex(utf8ToBytes(fields.join(' ')));
  return `jamjar-${kind}-${VERSION}x${body}${checksumOf(body)}-stop`;
}

/** Finds the last ticket of a kind in pasted text. Case, and all but letters and digits, are ignored. */
export function readTicket(kind: Kind, pasted: string): Ticket | TextProblem {
  if (pasted.length > MAX_PASTED_CHARACTERS) return 'notFound';
  const text = pasted
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
  const found = [...text.matchAll(/jamjar(invite|reply)(\d+)x(?:([0-9a-f]+)stop)?/g)];
  const match = found.filter(([, each]) => each === kind).at(-1);
  if (!match) return found.length === 0 ? 'notFound' : kind === 'invite' ? 'isReply' : 'isInvite';
  const [, , version, digits = ''] = match;
  if (Number(version) !== VERSION) return 'otherVersion';
  const body = digits.slice(0, -CHECKSUM_DIGITS);
  if (body.length % 2 !== 0 || body + checksumOf(body) !== digits) return 'damaged';

  const [id, ufrag, password, fingerprint, ...rest] = bytesToUtf8(hexToBytes(body)).split(' ');
  const candidates = [];
  for (let at = 0; at < rest.length; at += 3)
    candidates.push({ type: rest[at], host: rest[at + 1], port: Number(rest[at + 2]) });
  const endpoint = { ufrag, password, fingerprint, candidates };
  return v.is(endpointSchema, endpoint) ? { id, endpoint } : 'damaged';
}

function checksumOf(body: string): string {
  return (crc32(body) >>> 0).toString(16).padStart(CHECKSUM_DIGITS, '0');
}
