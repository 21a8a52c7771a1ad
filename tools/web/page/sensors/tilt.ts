import type { Action } from '../input/actions.ts';
import { defineMessages } from '../language.ts';
import type { App } from '../model/app.ts';
import { gravityAt, gravityOfLean, type Lean, type Reading, turned } from './gravity.ts';

const SAMPLE_MS = 40;
/** A rewind or a load brings back an older reading, so an unchanged one is sent again this often. */
const REPEAT_MS = 1000;
/** Every input is recorded, so a smaller change than this is taken for noise. In metres per second squared. */
const NOISE = 0.08;
/** The accelerometer's range, which a recording must keep to. */
const LIMIT = 19.61;
/** A held key takes five samples to tip the phone fully. */
const KEY_STEP = 0.2;
const DEAD_ZONE = 0.15;

/** The keys that lean to the right and to the left, and then down and up. */
const KEYS: readonly (readonly Action[])[][] = [
  [
    ['right', '3', '6', '9'],
    ['left', '1', '4', '7'],
  ],
  [
    ['down', '7', '8', '9'],
    ['up', '1', '2', '3'],
  ],
];

const messages = defineMessages(
  {
    title: 'Tilt with the direction keys or the left stick',
    onDevice: 'Tilt this device, or use the direction keys',
    needsConsent: 'This game is played by tilting',
    allow: 'Use this device’s motion',
  },
  {
    'zh-CN': {
      title: '用方向键或左摇杆来倾斜手机',
      onDevice: '倾斜本设备，或使用方向键',
      needsConsent: '这个游戏靠倾斜来操作',
      allow: '使用本设备的动作感应',
    },
  },
);

/** Safari gives no motion until the page has asked, which it may do only in a tap. */
const orientationEvents = globalThis.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

function stickLean(): Lean | undefined {
  const leans = (navigator.getGamepads?.() ?? []).map((pad): Lean => [pad?.axes[0] ?? 0, pad?.axes[1] ?? 0]);
  return leans.find((lean) => Math.hypot(...lean) > DEAD_ZONE);
}

function leanTowards(lean: Lean, held: ReadonlySet<Action>): Lean {
  const [right, down] = KEYS.map((sides, axis) => {
    const [plus, minus] = sides.map((keys) => Number(keys.some((key) => held.has(key))));
    return Math.round((lean[axis] + clamp(plus - minus - lean[axis], KEY_STEP)) / KEY_STEP) * KEY_STEP;
  });
  return [right, down];
}

/** Tilts the handset by a stick, or else by the keys, or else as the device is tilted. Returns a function that stops it. */
export function driveTilt({ controls, notices, session }: App): () => void {
  const listening = new AbortController();
  let gravity: Reading | null = null;
  let shake: Reading = [0, 0, 0];
  let keyLean: Lean = [0, 0];
  let sent = { at: Number.NEGATIVE_INFINITY, reading: shake };

  const explain = (title: string): number => notices.show({ tone: 'info', topic: 'tilt', isBrief: true, title });
  const t = messages();
  const action = { label: t.allow, run: () => void orientationEvents?.requestPermission?.() };
  let notice =
    orientationEvents?.requestPermission && navigator.maxTouchPoints > 0
      ? notices.show({ tone: 'info', topic: 'tilt', title: t.needsConsent, action })
      : explain(t.title);

  const onOrientation = ({ beta, gamma }: DeviceOrientationEvent): void => {
    if (beta === null || gamma === null) return;
    if (!gravity) notice = explain(t.onDevice);
    gravity = gravityAt(beta, gamma);
  };
  const onMotion = ({ acceleration }: DeviceMotionEvent): void => {
    shake = [acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0];
  };
  addEventListener('deviceorientation', onOrientation, listening);
  addEventListener('devicemotion', onMotion, listening);

  /** With the axes of the page as the user sees it. */
  const read = (): Reading => {
    const stick = stickLean();
    keyLean = leanTowards(keyLean, controls.held.peek());
    if (stick || keyLean.some(Boolean) || !gravity) return gravityOfLean(stick ?? keyLean);
    const [x, y, z] = gravity.map((value, axis) => clamp(value + shake[axis], LIMIT));
    return turned([x, y, z], (screen.orientation?.angle ?? 0) / 90);
  };

  const timer = setInterval(() => {
    if (session.isPaused.peek() || session.isRewinding.peek()) return;
    const reading = turned(read(), session.view.peek().turns);
    const at = performance.now();
    if (at < sent.at + REPEAT_MS && reading.every((value, axis) => Math.abs(value - sent.reading[axis]) < NOISE))
      return;
    sent = { at, reading };
    const [x, y, z] = reading.map((value) => Math.round(100 * value) / 100);
    session.send({ kind: 'tilt', x, y, z });
  }, SAMPLE_MS);

  return () => {
    clearInterval(timer);
    listening.abort();
    notices.dismiss(notice);
  };
}
