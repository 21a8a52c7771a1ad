import {
  type DebugEvent,
  type Debuggee,
  type DebugListener,
  type GreenThread,
  type Method,
  splitMethodDescriptor,
} from '../../../runtime/debug.ts';
import type { Arguments } from './arguments.ts';
import { EventRequest, EXIT_WITH_VALUE, SUSPEND, VM_DEATH, VM_START } from './event-request.ts';
import type { Ids } from './ids.ts';
import { eventPacket } from './packets.ts';
import { Reply, signatureOf } from './reply.ts';

/** Holds a debugger's event requests, and sends it the events that match them. */
export class Events implements DebugListener {
  private requests: EventRequest[] = [];
  private lastRequestId = 0;
  private lastPacketId = 0;

  constructor(
    private readonly debuggee: Debuggee,
    private readonly ids: Ids,
    private readonly send: (packet: Uint8Array) => void,
  ) {}

  /** Returns the request's id. */
  add(args: Arguments): number {
    const request = new EventRequest(++this.lastRequestId, args);
    const { step, thread } = request;
    if (step && thread) {
      this.remove((other) => other.kind === 'step' && other.thread === thread);
      this.debuggee.setStep(thread, step);
    }
    this.requests.push(request);
    return request.id;
  }

  remove(test: (request: EventRequest) => boolean): void {
    for (const { step, thread } of this.requests.filter(test)) if (step && thread) this.debuggee.setStep(thread, null);
    this.requests = this.requests.filter((request) => !test(request));
  }

  hasBreakpoint(method: Method, offset: number): boolean {
    return this.requests.some(({ location }) => location?.method === method && location.offset === offset);
  }

  watchesCalls({ owner }: Method, thread: GreenThread): boolean {
    return this.requests.some(
      (request) =>
        request.kind.startsWith('method') && (request.thread ?? thread) === thread && request.acceptsClass(owner),
    );
  }

  notify(events: readonly DebugEvent[]): void {
    const matches = events.flatMap((event) =>
      this.requests.filter((request) => request.accepts(event)).map((request) => ({ request, event })),
    );
    this.remove(({ isSpent }) => isSpent);
    if (matches.length === 0) return;
    const policy = Math.max(...matches.map(({ request }) => request.suspendPolicy));
    if (policy !== SUSPEND.none) this.debuggee.suspend(policy === SUSPEND.all ? null : events[0].thread);
    const out = new Reply(this.ids).byte(policy);
    this.post(out.list(matches, ({ request, event }) => writeEvent(out, request, event)));
  }

  /** Every thread must be suspended. */
  announceStart(thread: GreenThread): void {
    this.post(new Reply(this.ids).byte(SUSPEND.all).int(1).byte(VM_START).int(0).thread(thread));
  }

  announceDeath(): void {
    const ids = [...this.requests.filter(({ kind }) => kind === 'vmDeath').map(({ id }) => id), 0];
    const out = new Reply(this.ids).byte(SUSPEND.none);
    this.post(out.list(ids, (id) => out.byte(VM_DEATH).int(id)));
  }

  private post({ written }: Reply): void {
    this.send(eventPacket(++this.lastPacketId, written));
  }
}

function writeEvent(out: Reply, { kindNumber, id }: EventRequest, event: DebugEvent): void {
  out.byte(kindNumber).int(id).thread(event.thread);
  if (event.kind === 'classPrepare') {
    out.taggedClass(event.javaClass).string(signatureOf(event.javaClass)).classStatus(event.javaClass);
  }
  if (!('frame' in event)) return;
  const { frame } = event;
  out.location(frame);
  if (event.kind === 'exception') out.taggedObject(event.thrown).location(event.handler);
  if (kindNumber === EXIT_WITH_VALUE) out.tagged(splitMethodDescriptor(frame.method.descriptor).result, frame.result);
}
