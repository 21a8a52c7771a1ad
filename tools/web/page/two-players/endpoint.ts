/**
 * What one browser must know of another to open a data channel. The session description is written here from these
 * fields, so a stranger's text never reaches the browser's parser, and cannot ask for sound, video or a server.
 */
import * as v from 'valibot';

const MAX_CANDIDATES = 12;

const iceText = (least: number) => v.pipe(v.string(), v.regex(new RegExp(`^[A-Za-z0-9+/]{${least},256}$`)));

/**
 * The addresses that another device can have. A stranger must not make the browser send to this computer's loopback
 * interface, to a link-local service, or to a whole network at once.
 */
const unicastSchema = v.union([
  v.pipe(v.string(), v.ipv4(), v.regex(/^(?!(0|127|169\.254|22[4-9]|2[3-5]\d)\.)/)),
  // Global and unique local addresses, which leaves out IPv4 in IPv6's form too.
  v.pipe(v.string(), v.ipv6(), v.regex(/^([23][\da-f]|f[cd])[\da-f]{2}:/i)),
]);

const candidateSchema = v.object({
  /** An address of the computer itself, or the public one that a STUN server saw. */
  type: v.picklist(['host', 'srflx']),
  /** Browsers hide a local address behind a random multicast DNS name. Any other name would cause a DNS query. */
  host: v.union([unicastSchema, v.pipe(v.string(), v.regex(/^[0-9a-f-]{36}\.local$/))]),
  port: v.pipe(v.number(), v.integer(), v.minValue(1024), v.maxValue(65_535)),
});

export const endpointSchema = v.object({
  ufrag: iceText(4),
  password: iceText(22),
  /** The SHA-256 of the browser's DTLS certificate, which is made for this link alone. */
  fingerprint: v.pipe(v.string(), v.regex(/^[0-9A-F]{64}$/)),
  candidates: v.pipe(v.array(candidateSchema), v.minLength(1), v.maxLength(MAX_CANDIDATES)),
});

export type Endpoint = v.InferOutput<typeof endpointSchema>;

/** Reads the browser's own description. `null` if it offers no address that a friend could use. */
export function endpointOf(sdp: string): Endpoint | null {
  const attribute = (name: string) => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1];
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim)]
    .map(([, host, port, type]) => ({ type, host, port: Number(port) }))
    .filter((candidate) => v.is(candidateSchema, candidate))
    // Public addresses come last, and there are few of them.
    .slice(-MAX_CANDIDATES);
  const endpoint = {
    ufrag: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    fingerprint: attribute('fingerprint:sha-256 ')?.replaceAll(':', '').toUpperCase(),
    candidates,
  };
  return v.is(endpointSchema, endpoint) ? endpoint : null;
}

/** The inviter starts the DTLS handshake, because the guest's would time out while the reply is on its way. */
export function descriptionOf(type: 'offer' | 'answer', endpoint: Endpoint): { type: typeof type; sdp: string } {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    'a=sctp-port:5000',
    `a=setup:${type === 'offer' ? 'active' : 'passive'}`,
    `a=ice-ufrag:${endpoint.ufrag}`,
    `a=ice-pwd:${endpoint.password}`,
    `a=fingerprint:sha-256 ${endpoint.fingerprint.replace(/..(?!$)/g, '$&:')}`,
    ...candidatesOf(endpoint.candidates).map((candidate) => `a=${candidate}`),
  ];
  return { type, sdp: `${lines.join('\r\n')}\r\n` };
}

export function candidatesOf(candidates: Endpoint['candidates']): string[] {
  return candidates.map(({ type, host, port }, index) => {
    const [priority, base] = type === 'host' ? [2_122_260_223, ''] : [1_686_052_607, ' raddr 0.0.0.0 rport 0'];
    return `candidate:${index} 1 udp ${priority - 256 * index} ${host} ${port} typ ${type}${base}`;
  });
}

/** The URL of a STUN server as a user names it, or `null` if the text is not a host with an optional port. */
export function stunUrlOf(text: string): string | null {
  const [, server, port = 1] = /^(?:stun:)?((?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::(\d+))?)$/i.exec(text.trim()) ?? [];
  return server && Number(port) >= 1 && Number(port) <= 65_535 ? `stun:${server}` : null;
}
