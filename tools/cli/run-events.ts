import { type Failure, featureNeeding, type TraceEvent } from '../../runtime/index.ts';
import type { LineWriter } from './line-writer.ts';
import { warn, writeSuiteOutput } from './terminal.ts';
import { describeTraffic } from './traffic.ts';

/** Prints what a MIDlet does: its output, what goes wrong and, if `trace` is set, its lifecycle. */
export function printEvent(event: TraceEvent, trace: boolean, lines?: LineWriter): void {
  const time = `${lines?.prefix ?? ''}[${event.at} ms]`;
  switch (event.kind) {
    case 'output': {
      const stream = event.stream === 'out' ? process.stdout : process.stderr;
      if (lines) lines.write(stream, event.text);
      else writeSuiteOutput(stream, event.text);
      break;
    }
    case 'transition':
      if (event.from === null && (event.trigger === 'alarm' || event.trigger === 'message'))
        warn(`${time} ${event.trigger === 'alarm' ? 'An alarm' : 'A message'} launched the MIDlet`);
      if (trace)
        warn(
          `${time} ${event.from ?? '(new)'} -> ${event.to}: ${event.cause}${event.during ? ` in ${event.during}` : ''}`,
        );
      if (!event.failure) break;
      // A crash has just been printed whole, as an uncaught exception.
      if (event.cause === 'halted') warn(`${time} The handset stopped the MIDlet`);
      else if (event.to === 'Destroyed' && !event.cause.startsWith('destroyApp'))
        warn(`${time} The MIDlet crashed in its ${event.cause}`);
      else warnOf(`${time} ${event.cause} threw`, event.failure);
      break;
    case 'refusal':
      if (trace) warn(`${time} stays ${event.state}: ${event.cause} was refused`);
      break;
    case 'halt':
      warn(`${time} The handset stopped the MIDlet in its ${event.cause}`);
      break;
    case 'uncaught':
      warnOf(`${time} Uncaught in ${event.thread}:`, event);
      break;
    case 'missing':
      warn(`${time} The handset lacks ${event.member}`, ...modernJavaAdvice(event.member));
      break;
    case 'damagedStore':
      warn(`${time} The save "${event.store}" is damaged, and was set aside as ${event.keptAt}`);
      if (event.keptAt.startsWith('records/')) warn('"jamjar saves recover" can put back what is sound of it');
      break;
    case 'request':
    case 'message':
    case 'received':
      warn(`${time} ${describeTraffic(event)}`);
      break;
    case 'denied':
      warn(`${time} The suite was not allowed to reach ${event.address}`);
      break;
  }
}

/** Whether the event makes the run's exit status 1. */
export function isFailure(event: TraceEvent): boolean {
  return event.kind === 'uncaught' || (event.kind === 'end' && event.outcome === 'crashed');
}

function modernJavaAdvice(member: string): string[] {
  const feature = featureNeeding(member);
  if (!feature) return [];
  return [
    `The suite uses ${feature}, which no phone had. The default handset has that for classes of Java 5 or later, and "jamjar pack --device" builds for a phone`,
  ];
}

function warnOf(heading: string, { exception, message, stack }: Failure): void {
  warn(`${heading} ${exception}${message === null ? '' : `: ${message}`}`, ...stack.map((frame) => `    at ${frame}`));
}
