import type { Clock } from '../../kernel/clock.ts';
import { SampleAccumulator } from '../../kernel/probe.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { JavaObject } from '../objects.ts';
import type { ExecutionWatcher } from '../threads/executor.ts';
import type { Frame } from '../threads/frames.ts';

/** In bytecodes. It is a prime, so that sampling does not fall into step with a loop. */
const INTERVAL = 4999;
const MAX_DEPTH = 64;

/**
 * A sampling profiler for Java suites. The clock holds back part of the slice, so that compiled code stops at its next
 * check and its stack can be read. Stopping costs the suite nothing, and the slice ends at the same time.
 */
export class Sampler implements ExecutionWatcher {
  readonly accumulator = new SampleAccumulator<string>();
  private unsampledMs = 0;
  private startedAt = 0;
  /** The method that the executor last called or resumed. It is on no stack once it has returned. */
  private entered: Method | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly bytecodesPerMs: number,
  ) {}

  starting(frame: Frame): void {
    this.entered = frame.kind === 'code' ? frame.site.method.source : null;
    this.startedAt = this.clock.now;
    this.clock.holdBack(this.workUntilSample);
  }

  calling(method: Method, receiver: unknown): void {
    let owner: JavaClass | null | undefined = method.isVirtual ? (receiver as JavaObject).javaClass : null;
    while (owner && !owner.methods.has(method.key)) owner = owner.superclass;
    this.entered = owner?.methods.get(method.key) ?? method;
  }

  stopped(stack: readonly Frame[], parked: readonly Frame[]): void {
    this.clock.giveBack();
    this.unsampledMs += this.clock.now - this.startedAt;
    if (this.workUntilSample > 0) return;
    const innermost = parked.length > 0 ? methodsIn(parked) : [this.entered];
    const methods = [...innermost, ...methodsIn(stack.slice(-MAX_DEPTH).reverse())].slice(0, MAX_DEPTH);
    this.accumulator.add(methods.filter((method) => method?.body.kind === 'bytecode').map(String), this.unsampledMs);
    this.unsampledMs = 0;
  }

  private get workUntilSample(): number {
    return INTERVAL - Math.round(this.unsampledMs * this.bytecodesPerMs);
  }
}

/** A method that has stopped before its first instruction has done none of the work. */
function methodsIn(frames: readonly Frame[]): Method[] {
  return frames.flatMap((frame) => (frame.kind === 'code' ? [frame.site.method.source] : []));
}
