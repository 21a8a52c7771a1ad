/** The language of `--input`. docs/reference/command-line.md describes it. */
import { type Input, KEYS } from '../../runtime/index.ts';
import { type FingerPhase, fingerInput } from '../shared/fingers.ts';
import { API_EVENT_FORMS, apiInputOf } from './api-events.ts';
import { CommandError } from './failure.ts';
import { warn } from './terminal.ts';

export const HOLD_MS = 100;
const MAX_NAMED = 5;
const PHONE_EVENTS = ['call', 'hangup', 'quit', 'end'] as const;

/** Times are milliseconds from the launch. */
export interface InputScript {
  /** The option that it was given with. */
  option: string;
  inputs: { at: number; input: Input }[];
  /** The events behind those inputs, as the user wrote them. */
  events: { at: number; word: string }[];
  /** Earliest first. */
  shots: { at: number; path: string }[];
}

export function parseInputScript(text = '', option = '--input'): InputScript {
  const script: InputScript = { option, inputs: [], events: [], shots: [] };
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const [, time, event] = /^(\d+):(.+)$/.exec(word) ?? [];
    if (!event) throw new CommandError(`${option}: "${word}" is not MS:EVENT, such as 500:fire`);
    const at = Number(time);
    const [, path] = /^shot=(.+)$/.exec(event) ?? [];
    if (path) script.shots.push({ at, path });
    else {
      script.inputs.push(...inputsOf(event, at, option));
      script.events.push({ at, word });
    }
  }
  script.shots.sort((a, b) => a.at - b.at);
  return script;
}

/** Names the events that a run of this length does not reach. */
export function warnOfMissed({ option, events }: InputScript, lengthMs: number): void {
  const missed = events.filter(({ at }) => at > lengthMs).map(({ word }) => word);
  if (missed.length === 0) return;
  const more = missed.length > MAX_NAMED ? ` and ${missed.length - MAX_NAMED} more` : '';
  const names = missed.slice(0, MAX_NAMED).join(' ') + more;
  warn(`Warning: ${option}: ${names} did not happen, because the run ended at ${Math.floor(lengthMs)} ms`);
}

function inputsOf(event: string, at: number, option: string): InputScript['inputs'] {
  const kind = PHONE_EVENTS.find((name) => name === event);
  if (kind) return [{ at, input: { kind } }];

  const input = apiInputOf(event, option);
  if (input) return [{ at, input }];

  const finger = /^finger=([0-4]),(down|move|up),(\d{1,4}),(\d{1,4})$/.exec(event);
  if (finger) return [{ at, input: fingerInput(+finger[1], finger[2] as FingerPhase, +finger[3], +finger[4]) }];

  const [, name, hold = HOLD_MS] = /^(.*?)(?:\+(\d+))?$/.exec(event) ?? [];
  const held = (down: Input, up: Input): InputScript['inputs'] => [
    { at, input: down },
    { at: at + Number(hold), input: up },
  ];
  const key = KEYS.find((known) => known === name);
  if (key) return held({ kind: 'keyDown', key }, { kind: 'keyUp', key });

  const [x, y] = /^tap=(\d{1,4}),(\d{1,4})$/.exec(name)?.slice(1).map(Number) ?? [];
  if (x !== undefined) return held({ kind: 'pointerDown', x, y }, { kind: 'pointerUp', x, y });

  const known = [
    ...KEYS,
    'tap=X,Y',
    'finger=0-4,down|move|up,X,Y',
    ...PHONE_EVENTS,
    ...API_EVENT_FORMS,
    'shot=FILE.png',
  ];
  throw new CommandError(`${option}: "${event}" is not an event. The events are: ${known.join(' ')}`);
}
