/** The events of `--input` that are written NAME=VALUE, and that give an input to an optional API. */
import { unescape as percentDecode } from 'node:querystring';
import * as v from 'valibot';
import { type ApiInput, apiInputSchema, type Orientation } from '../../runtime/index.ts';
import { readPlace } from '../shared/place-text.ts';
import { CommandError } from './failure.ts';

interface ApiEvent {
  /** How the value is written. */
  readonly form: string;
  /** Says which values are allowed, after "must be". */
  readonly rule: string;
  /** The result is checked against the input's schema. */
  parse(value: string): ApiInput | null;
}

function numbersOf(text: string, count: number): number[] | null {
  const parts = text.split(',').map((part) => part.trim());
  return parts.length === count && parts.every((part) => /^[-+]?\d*\.?\d+$/.test(part)) ? parts.map(Number) : null;
}

/** The number that a message comes from by default. It is in the range that is reserved for fiction. */
const SENDER = '+12025550199';

function smsOf(value: string, decode: (text: string) => string | number[] | null): ApiInput | null {
  const [, sender = SENDER, port, text] = /^(?:([^:,]*):)?(\d+),(.*)$/.exec(value) ?? [];
  const payload = port === undefined ? null : decode(text);
  return payload === null ? null : { kind: 'sms', sender, port: Number(port), payload };
}

const EVENTS: Record<string, ApiEvent> = {
  turn: {
    form: 'WAY',
    rule: 'portrait, landscape, portrait-180 or landscape-180',
    parse: (value) => ({ kind: 'turn', orientation: value as Orientation }),
  },
  sms: {
    form: '[FROM:]PORT,TEXT',
    rule: 'a port and up to 1600 characters, with %20 for a space, such as 5000,hello%20there or +12025550101:5000,hi',
    parse: (value) => smsOf(value, percentDecode),
  },
  'sms-data': {
    form: '[FROM:]PORT,HEX',
    rule: 'a port and up to 1600 bytes in hexadecimal, such as 5000,01ff',
    parse: (value) => smsOf(value, (hex) => (/^([\da-f]{2})*$/i.test(hex) ? [...Buffer.from(hex, 'hex')] : null)),
  },
  tilt: {
    form: 'X,Y,Z',
    rule: 'three accelerations from -19.61 to 19.61, such as 0,0,9.81',
    parse(value) {
      const numbers = numbersOf(value, 3);
      return numbers && { kind: 'tilt', x: numbers[0], y: numbers[1], z: numbers[2] };
    },
  },
  location: {
    form: 'LAT,LON',
    rule: 'a latitude from -90 to 90 and a longitude from -180 to 180, such as 61.5,23.76, or none',
    parse(value) {
      if (value === 'none') return { kind: 'location', place: null };
      const place = readPlace(value);
      return place && { kind: 'location', place };
    },
  },
};

export const API_EVENT_FORMS = Object.entries(EVENTS).map(([name, { form }]) => `${name}=${form}`);

/** `null` if the text names no such event. */
export function apiInputOf(event: string, option = '--input'): ApiInput | null {
  const [, name, value] = /^(.*?)=(.*)$/.exec(event) ?? [];
  if (!Object.hasOwn(EVENTS, name)) return null;
  const input = EVENTS[name].parse(value);
  if (v.is(apiInputSchema, input)) return input;
  throw new CommandError(`${option}: "${value}" must be ${EVENTS[name].rule}`);
}
