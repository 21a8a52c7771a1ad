import { type GuestPlatform, PORT_CALLS, type PortCall, QUEUE_START } from '../protocol.ts';

export type HostFunction = (index: number, ...args: unknown[]) => unknown;

const ARRAYS = { Uint8Array, Int8Array, Int32Array };
const { parse, stringify } = JSON;
const { apply } = Reflect;
const FLUSH = PORT_CALLS.findIndex(({ method }) => method === 'flush');
const LONGEST_QUEUED_CALL = 9;

/** The handset, as the class library sees it from inside the sandbox. */
export function createPlatform(host: HostFunction, shared: ArrayBuffer): GuestPlatform {
  const queue = new Int32Array(shared);
  queue[0] = QUEUE_START;
  const platform: Record<string, Record<string, unknown>> = {};
  for (const [index, call] of PORT_CALLS.entries()) {
    platform[call.port] ??= {};
    platform[call.port][call.method] = call.isQueued ? queuing(host, queue, index, call) : direct(host, index, call);
  }
  return platform as unknown as GuestPlatform;
}

function direct(host: HostFunction, index: number, { takes, gives }: PortCall): (...args: unknown[]) => unknown {
  const texts = takes.flatMap((kind, position) => (kind === 'text' ? [position] : []));
  const call = host.bind(null, index);
  if (texts.length === 0 && !gives) return call;
  return (...args) => {
    for (let next = 0; next < texts.length; next++) args[texts[next]] = stringify(`${args[texts[next]]}`);
    const answer = apply(call, null, args);
    if (!gives || !answer) return answer;
    return gives === 'text' ? parse(answer as string) : new ARRAYS[gives](answer as ArrayBuffer);
  };
}

/** This is the hottest code in the sandbox, so it has no loop and makes no array. */
function queuing(host: HostFunction, queue: Int32Array, index: number, { takes }: PortCall) {
  const length = takes.length + 1;
  const lastStart = queue.length - LONGEST_QUEUED_CALL;
  return (a: number, b: number, c: number, d: number, e = 0, f = 0, g = 0, h = 0): void => {
    if (queue[0] > lastStart) host(FLUSH);
    const at = queue[0];
    queue[at] = index;
    queue[at + 1] = a;
    queue[at + 2] = b;
    queue[at + 3] = c;
    queue[at + 4] = d;
    queue[at + 5] = e;
    queue[at + 6] = f;
    queue[at + 7] = g;
    queue[at + 8] = h;
    queue[0] = at + length;
  };
}
