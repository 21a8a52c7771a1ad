import { Canvas, Display } from '../../../runtime/api/index.ts';
import { receiveInput } from '../../../runtime/api/javax/microedition/lcdui/input.ts';
import { startSuite } from '../../support/suite-context.ts';

/** A suite with a display, and helpers for input. Callbacks write to `log`. */
export async function startPhone(device = {}) {
  const suite = await startSuite({ device });
  const display = Display.getDisplay({});
  const log = [];

  function send(input, ms = 0) {
    receiveInput(input);
    suite.advance(ms);
  }

  return {
    ...suite,
    display,
    log,
    send,
    listener: { commandAction: (command) => log.push(`command ${command.getLabel()}`) },
    /** Shows a screen, and forgets what that logged. */
    show(screen) {
      display.setCurrent(screen);
      suite.advance();
      log.length = 0;
      return screen;
    },
    /** Presses and releases each of the keys, which are separated by spaces. */
    press(keys) {
      for (const key of keys.split(' ').filter(Boolean)) {
        send({ kind: 'keyDown', key }, 20);
        send({ kind: 'keyUp', key }, 20);
      }
    },
    tap(x, y) {
      send({ kind: 'pointerDown', x, y });
      send({ kind: 'pointerUp', x, y });
    },
    frames: () => suite.system.display.state.frames,
    pixel(x, y) {
      const { pixels, width } = suite.system.display.picture;
      return pixels[y * width + x] & 0xffffff;
    },
  };
}

const CALLBACKS = [
  'showNotify',
  'hideNotify',
  'sizeChanged',
  'keyPressed',
  'keyRepeated',
  'keyReleased',
  'pointerPressed',
  'pointerDragged',
  'pointerReleased',
];

/** Makes a canvas or a custom item write each of its input and visibility callbacks in the log. */
export function logging(log, target, prefix = '') {
  for (const name of CALLBACKS) target[name] = (...args) => log.push(prefix + [name, ...args].join(' '));
  return target;
}

export function loggingCanvas(log, prefix = '', Base = Canvas) {
  const canvas = logging(log, new Base(), prefix);
  canvas.paint = () => log.push(`${prefix}paint`);
  return canvas;
}
