import { platform, slot } from '../../api/core/context.ts';
import { cancel, post, type QueuedEvent } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import { heldKeys } from '../../api/javax/microedition/lcdui/input.ts';
import type { Key } from '../../api/platform/device.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { ApiInput } from '../../kernel/api-input.ts';
import { checkArgument } from '../cldc/checks.ts';
import { METERS, readMeter } from './flip.ts';

const PACKAGE = 'com/vodafone/v10/system/device';
const [KEY_STATE, VIBRATION, BACK_LIGHT, EIGHT_DIRECTIONS] = [3, 4, 5, 6];
/** Vodafone's javadoc gives no values for the types of mail, so they are numbered in its order. */
const MAIL = { 'int SMS': 1, 'int MMS': 2, 'int CBS': 3, 'int WEB': 4 };
/** The vibrator has no time limit of its own, so this ends it if the suite forgets to. */
const MAX_VIBRATION_MS = 60_000;
const MAX_LIT_MS = 1000;
/** A shorter blink is stretched, so that it cannot flood the trace. */
const MIN_PHASE_MS = 20;

/** By their bits in the key state. The diagonals follow, after the bit of a third soft key. */
const KEYS: readonly Key[] = [
  ...(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'star', 'pound'] as const),
  ...(['up', 'left', 'right', 'down', 'fire', 'soft1', 'soft2'] as const),
];
const FIRST_DIAGONAL_BIT = 20;
const DIAGONALS: readonly (readonly Key[])[] = [
  ['up', 'right'],
  ['up', 'left'],
  ['down', 'right'],
  ['down', 'left'],
];

const control = slot('vodafone.control', (): JavaObject => newObject(`${PACKAGE}/DeviceControl`));
const devices = slot('vodafone.devices', () => ({
  active: new Set<number>(),
  nextBlink: null as QueuedEvent | null,
  mailListener: null as JavaObject | null,
}));

const bitsOf = (keys: readonly Key[]): number =>
  KEYS.reduce((bits, key, bit) => (keys.includes(key) ? bits | (1 << bit) : bits), 0);

function keyState(): number {
  const held = bitsOf(heldKeys());
  if (!devices().active.has(EIGHT_DIRECTIONS)) return held;
  return DIAGONALS.map(bitsOf).reduce(
    (bits, pair, index) => ((held & pair) === pair ? (bits & ~pair) | (1 << (FIRST_DIAGONAL_BIT + index)) : bits),
    held,
  );
}

function checkedSwitch(device: number): number {
  checkArgument(device >= VIBRATION && device <= EIGHT_DIRECTIONS, `Device ${device} cannot be switched`);
  return device;
}

function setActive(device: number, isActive: boolean): boolean {
  const state = devices();
  state.active[isActive ? 'add' : 'delete'](checkedSwitch(device));
  if (device === VIBRATION) platform().suite.vibrate(isActive ? MAX_VIBRATION_MS : 0);
  if (device === BACK_LIGHT) {
    cancel(state.nextBlink);
    state.nextBlink = null;
    // Switching it off returns to the handset's own setting, which is on.
    platform().suite.setBacklight(true);
  }
  return true;
}

/** `phases` counts the lit and dark intervals that are left. After the last, the light is on again. */
const flip = continuation('DeviceControl.blink', (times: { lit: number; dark: number; phases: number }): void => {
  const { lit, dark, phases } = times;
  const isLit = phases % 2 === 0;
  platform().suite.setBacklight(isLit);
  const delay = Math.max(MIN_PHASE_MS, isLit ? lit : dark);
  devices().nextBlink = phases > 0 ? post(flip, { lit, dark, phases: phases - 1 }, delay) : null;
});

function blink(lit: number, dark: number, repeats: number): void {
  checkArgument(lit >= 0 && lit <= MAX_LIT_MS && dark >= 0 && repeats >= 0, 'An interval or count is out of range');
  if (devices().nextBlink) throw exception('IllegalStateException', 'The light is blinking already');
  flip.run({ lit, dark, phases: 2 * repeats }, undefined);
}

const announceMail = continuation(
  'DeviceControl.mail',
  (listener: JavaObject): Flow<void> =>
    invoke(`${PACKAGE}/MailListener`, listener, 'void received(int)', MAIL['int SMS']),
);

/** A message without a port is for the user's inbox. */
export function receive(input: ApiInput): void {
  const { mailListener } = devices();
  if (input.kind === 'sms' && input.port === null && mailListener) post(announceMail, mailListener);
}

export const deviceClasses = [
  javaClass(`${PACKAGE}/DeviceControl`)
    .constants({ ...METERS, 'int KEY_STATE': KEY_STATE, 'int EIGHT_DIRECTIONS': EIGHT_DIRECTIONS })
    .constants({ 'int VIBRATION': VIBRATION, 'int BACK_LIGHT': BACK_LIGHT })
    .methods({
      'static final DeviceControl getDefaultDeviceControl()': control,
      'int getDeviceState(int deviceNo)': (_, device) => (device === KEY_STATE ? keyState() : readMeter(device)),
      'boolean isDeviceActive(int deviceNo)': (_, device) => devices().active.has(checkedSwitch(device)),
      'boolean setDeviceActive(int deviceNo, boolean active)': (_, device, isActive) => setActive(device, isActive),
      'void blink(int lighting, int extinction, int repeat)': (_, lit, dark, repeats) => blink(lit, dark, repeats),
      // Every key repeats, so only switching that on succeeds.
      'boolean setKeyRepeatState(int key, boolean state)': (_, _key, repeats) => repeats,
      'boolean getKeyRepeatState(int key)': () => true,
      'static void setMailListener(MailListener? listener)': (mailListener) =>
        Object.assign(devices(), { mailListener }),
      'static void setRingStateListener(RingStateListener? listener)': () => {},
      'static void setScheduledAlarmListener(ScheduledAlarmListener? listener)': () => {},
      'static void setTelephonyListener(TelephonyListener? listener)': () => {},
    }),
  javaInterface(`${PACKAGE}/MailListener`).constants(MAIL).abstract('void received(int type)'),
  javaInterface(`${PACKAGE}/RingStateListener`).abstract('void ringStarted()', 'void ringStopped()'),
  javaInterface(`${PACKAGE}/ScheduledAlarmListener`).abstract('void notice(String? comment)'),
  javaInterface(`${PACKAGE}/TelephonyListener`).abstract('void ring()', 'void hungup()'),
];
