import type { Handset } from '../../../runtime/index.ts';
import { DebugAgent } from '../../shared/jdwp/agent.ts';
import type { Connection } from '../../shared/jdwp/session.ts';
import { DEBUGGER_ACCEPT_PATH, DEBUGGER_HEADER, DEBUGGER_SEND_PATH } from '../../shared/live.ts';
import type { DebugPage, DebugStatus } from '../debug-protocol.ts';

/** How often a hidden page is asked for a step. Browsers slow a hidden page's timers, but not a Worker's. */
const STEP_MS = 40;

/** Lets debuggers attach to the page's handset, through the port of `jamjar dev`. */
export class Debugging {
  private handset: Handset | null = null;
  private agent: DebugAgent | null = null;
  private timer: number | undefined;

  constructor(private readonly page: DebugPage) {}

  follow(handset: Handset): void {
    if (handset === this.handset) return;
    this.handset = handset;
    // A breakpoint suspends the suite before the executor has stopped there.
    this.agent = new DebugAgent(handset, {
      holdsStates: false,
      accept,
      onChange: () => queueMicrotask(() => this.report()),
    });
  }

  private report(): void {
    const status = this.status();
    this.page.show(status);
    clearInterval(this.timer);
    if (status.kind !== 'running') return;
    this.page.hurry();
    this.timer = setInterval(() => this.page.hurry(), STEP_MS);
  }

  private status(): DebugStatus {
    const debuggee = this.handset?.debuggee;
    if (!debuggee) return { kind: 'none' };
    if (debuggee.isHeld) return { kind: 'waiting' };
    if (debuggee.isStopped) return { kind: 'stopped', place: debuggee.stoppedIn?.description ?? null };
    return { kind: this.agent?.isAttached ? 'running' : 'free' };
  }
}

function post(path: string, init: RequestInit): Promise<Response> {
  return fetch(new URL(path, import.meta.url), { ...init, method: 'POST' });
}

async function accept(signal: AbortSignal): Promise<Connection> {
  // The signal ends only the wait. Afterwards the last packets must be sent before the stream is closed.
  const stream = new AbortController();
  const abort = (): void => stream.abort();
  signal.addEventListener('abort', abort);
  const response = await post(DEBUGGER_ACCEPT_PATH, { signal: stream.signal });
  signal.removeEventListener('abort', abort);
  const id = response.headers.get(DEBUGGER_HEADER);
  if (!id || !response.body) throw new Error('jamjar dev is not listening for a debugger');

  const unsent: Uint8Array[] = [];
  let sending: Promise<unknown> = Promise.resolve();
  const flush = () =>
    post(DEBUGGER_SEND_PATH, { headers: { [DEBUGGER_HEADER]: id }, body: new Blob(unsent.splice(0) as BlobPart[]) });
  return {
    input: chunksOf(response.body),
    send(bytes) {
      // One request at a time keeps the packets in order.
      if (unsent.push(bytes) === 1) sending = sending.then(flush).catch(abort);
    },
    close: () => void sending.then(abort),
  };
}

/** WebKit's streams are not iterable. */
async function* chunksOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
