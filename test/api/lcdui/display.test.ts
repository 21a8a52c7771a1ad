import { Alert, Canvas, Command, DeviceControl, Form, FullCanvas, GameCanvas } from '../../../runtime/api/index.ts';
import { receiveInput, setForeground } from '../../../runtime/api/javax/microedition/lcdui/input.ts';
import { thrown } from '../../support/thrown.ts';
import { loggingCanvas, startPhone } from './phone.ts';

let phone;
let log;

beforeEach(async () => {
  phone = await startPhone();
  log = phone.log;
});

describe('switching screens', () => {
  test('happens later, in the order hideNotify, showNotify, paint, and skips a superseded screen', () => {
    const first = phone.show(loggingCanvas(log, 'first '));
    const last = loggingCanvas(log, 'last ');
    phone.display.setCurrent(loggingCanvas(log, 'skipped '));
    phone.display.setCurrent(last);
    phone.display.setCurrent(null);
    expect([log.length, first.isShown(), last.isShown()]).toEqual([0, true, false]);
    phone.advance();
    expect(log).toEqual(['first hideNotify', 'last showNotify', 'last paint']);
    expect(phone.display.getCurrent()).toBe(last);
  });

  test('releases held keys and touches to the old screen, and tells the new one nothing of them', () => {
    phone.show(loggingCanvas(log, 'old '));
    phone.send({ kind: 'keyDown', key: '5' });
    phone.send({ kind: 'pointerDown', x: 3, y: 4 });
    phone.display.setCurrent(loggingCanvas(log, 'new '));
    phone.advance(1000);
    phone.send({ kind: 'keyUp', key: '5' });
    phone.send({ kind: 'pointerUp', x: 3, y: 4 });
    expect(log.slice(2)).toEqual([
      'old keyReleased 53',
      'old pointerReleased 3 4',
      'old hideNotify',
      'new showNotify',
      'new paint',
    ]);
  });

  test.each(['hideNotify', 'showNotify', 'sizeChanged'])('is finished even if %s throws', (callback) => {
    const old = phone.show(loggingCanvas(log));
    const next = loggingCanvas(log, 'next ');
    next.setFullScreenMode(true);
    (callback === 'hideNotify' ? old : next)[callback] = () => {
      throw new Error('broken');
    };
    phone.display.setCurrent(next);
    expect(() => phone.advance()).toThrow('broken');
    phone.advance();
    expect(log.at(-1)).toBe('next paint');
  });

  test('in the background nothing is presented and no input arrives, and the return repaints', () => {
    const canvas = phone.show(loggingCanvas(log));
    const frames = phone.frames();
    phone.send({ kind: 'keyDown', key: 'up' });
    setForeground(false);
    canvas.repaint();
    phone.press('5');
    phone.advance(1000);
    expect([phone.frames(), canvas.isShown(), phone.display.vibrate(10)]).toEqual([frames, false, false]);
    setForeground(true);
    phone.advance();
    expect(log).toEqual(['keyPressed -1', 'keyReleased -1', 'hideNotify', 'showNotify', 'paint']);
  });

  test('an idle screen presents one frame', () => {
    phone.show(new Form('Still'));
    phone.advance(5000);
    expect(phone.frames()).toBe(1);
  });
});

describe('painting', () => {
  test('requests merge into one paint, before a later callSerially, on a Graphics that is reset', () => {
    const canvas = phone.show(loggingCanvas(log));
    const given = new Set();
    canvas.paint = (g) => {
      given.add(g);
      log.push([g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight(), g.getColor()]);
      g.setColor(0xff0000);
      g.translate(5, 5);
    };
    canvas.repaint(10, 10, 5, 5);
    canvas.repaint(230, 20, 50, 5);
    phone.display.callSerially({ run: () => log.push('run') });
    phone.advance();
    canvas.repaint();
    phone.advance();
    expect(log).toEqual([[10, 10, 230, 15, 0], 'run', [0, 0, 240, 300, 0]]);
    expect(given.size).toBe(1);
  });

  test('an empty or off-screen request does nothing', () => {
    const canvas = phone.show(loggingCanvas(log));
    canvas.repaint(0, 0, 0, 10);
    canvas.repaint(240, 0, 10, 10);
    canvas.serviceRepaints();
    phone.advance();
    expect(log).toEqual([]);
  });

  test('serviceRepaints paints in place, but not from inside paint', () => {
    const canvas = phone.show(loggingCanvas(log));
    canvas.paint = () => {
      if (log.push('paint') > 1) return;
      canvas.repaint();
      canvas.serviceRepaints();
      log.push('returned');
    };
    canvas.repaint();
    canvas.serviceRepaints();
    expect(log).toEqual(['paint', 'returned']);
    phone.advance();
    expect(log).toEqual(['paint', 'returned', 'paint']);
  });

  test('goes on after a paint has thrown', () => {
    const canvas = phone.show(loggingCanvas(log));
    canvas.paint = jest.fn().mockImplementationOnce(() => {
      throw new Error('broken');
    });
    canvas.repaint();
    expect(() => phone.advance()).toThrow('broken');
    canvas.repaint();
    phone.advance();
    expect(canvas.paint).toHaveBeenCalledTimes(2);
  });

  test('a canvas cannot draw on the bars, and has their room in full-screen mode', () => {
    const canvas = loggingCanvas(log);
    canvas.paint = (g) => {
      log.push('paint');
      g.setClip(0, 0, 999, 999);
      g.setColor(0x00ff00);
      g.fillRect(0, 0, 999, 999);
    };
    phone.show(canvas);
    expect([phone.pixel(0, 299), phone.pixel(0, 300) === 0x00ff00]).toEqual([0x00ff00, false]);
    canvas.setFullScreenMode(true);
    expect(canvas.getHeight()).toBe(320);
    phone.advance();
    expect([log, phone.pixel(0, 319)]).toEqual([['sizeChanged 240 320', 'paint'], 0x00ff00]);
  });

  test('a chain of callSerially does not starve input', () => {
    phone.show(loggingCanvas(log));
    const task = { run: () => log.length === 0 && phone.display.callSerially(task) };
    phone.display.callSerially(task);
    phone.send({ kind: 'keyDown', key: '1' });
    expect(log).toEqual(['keyPressed 49']);
  });
});

describe('keys and touches', () => {
  test("a held key gives one press, repeats and one release, whatever the host's auto-repeat does", () => {
    phone.show(loggingCanvas(log));
    phone.send({ kind: 'keyDown', key: 'star' }, 300);
    phone.send({ kind: 'keyDown', key: 'star' }, 350);
    phone.send({ kind: 'keyUp', key: 'star' }, 1000);
    expect(log).toEqual(['keyPressed 42', 'keyRepeated 42', 'keyRepeated 42', 'keyReleased 42']);
  });

  test('codes and game actions follow the profile', async () => {
    const { keypad } = phone.context.state.device;
    await startPhone({ keypad: { ...keypad, codes: { ...keypad.codes, up: -59 } } });
    const canvas = new Canvas();
    expect(() => canvas.getGameAction(0)).toThrow('0 is not a key code');
    expect([-59, 50, 53, 49, -1].map((code) => canvas.getGameAction(code))).toEqual([
      Canvas.UP,
      Canvas.UP,
      Canvas.FIRE,
      0,
      0,
    ]);
    expect([canvas.getKeyCode(Canvas.UP), canvas.getKeyName(35)]).toEqual([-59, '#']);
    expect(() => canvas.getKeyCode(3)).toThrow(thrown('IllegalArgumentException'));
    expect(() => canvas.getKeyName(-99)).toThrow(thrown('IllegalArgumentException'));
  });

  test('touches are relative to the canvas, and drags that are waiting merge', async () => {
    phone = await startPhone({ canvas: { width: 240, height: 250 } });
    phone.show(loggingCanvas(phone.log));
    receiveInput({ kind: 'pointerMove', x: 1, y: 99 });
    receiveInput({ kind: 'pointerDown', x: 1, y: 60 });
    receiveInput({ kind: 'pointerMove', x: 2, y: 61 });
    receiveInput({ kind: 'pointerMove', x: 3, y: 62 });
    phone.send({ kind: 'pointerUp', x: 3, y: 0 });
    expect(phone.log).toEqual(['pointerPressed 1 10', 'pointerDragged 3 12', 'pointerReleased 3 -50']);
  });
});

describe('commands', () => {
  function showWith(...commands) {
    const canvas = loggingCanvas(log);
    for (const command of commands) canvas.addCommand(command);
    canvas.setCommandListener(phone.listener);
    return phone.show(canvas);
  }

  test('a soft key reaches keyPressed only if it has no command', () => {
    const exit = new Command('Exit', Command.EXIT, 1);
    showWith(exit, exit);
    phone.press('soft1 soft2');
    phone.tap(230, 310);
    expect(log).toEqual(['keyPressed -6', 'keyReleased -6', 'command Exit', 'command Exit']);
  });

  test('the menu lists by priority, and hides the canvas until just before the command', () => {
    showWith(...[3, 1, 2].map((priority) => new Command(`P${priority}`, Command.SCREEN, priority)));
    phone.press('soft1 up fire');
    expect(log).toEqual(['hideNotify', 'showNotify', 'paint', 'command P3']);
  });

  test('the menu can be left by key or by a touch outside it, and chosen from by touch', () => {
    showWith(...['A', 'B', 'C'].map((label) => new Command(label, Command.SCREEN, 1)));
    phone.press('soft1 soft2 soft1');
    phone.tap(100, 10);
    phone.press('soft1');
    phone.tap(100, 295);
    expect(log.filter((line) => /^(command|pointer|key)/.test(line))).toEqual(['command C']);
  });

  test('a bad type is refused', () => {
    expect(() => new Command('X', 9, 1)).toThrow(thrown('IllegalArgumentException'));
  });
});

describe('GameCanvas', () => {
  test('key states latch without the event thread, and start clear when it is shown', () => {
    const canvas = new GameCanvas(false);
    phone.send({ kind: 'keyDown', key: 'down' });
    expect(canvas.getKeyStates()).toBe(0);
    phone.show(canvas);
    receiveInput({ kind: 'keyDown', key: '4' });
    receiveInput({ kind: 'keyDown', key: 'fire' });
    receiveInput({ kind: 'keyUp', key: 'fire' });
    expect(canvas.getKeyStates()).toBe(GameCanvas.LEFT_PRESSED | GameCanvas.FIRE_PRESSED);
    expect(canvas.getKeyStates()).toBe(GameCanvas.LEFT_PRESSED);
  });

  test('suppresses the events of game keys only', () => {
    const canvas = phone.show(new GameCanvas(true));
    canvas.keyPressed = (code) => log.push(code);
    phone.press('up 5 1 soft1');
    expect(log).toEqual([49, -6]);
  });

  test('flushes only the region, and an early Graphics reaches all of the full screen', () => {
    const canvas = new GameCanvas(false);
    const g = canvas.getGraphics();
    canvas.setFullScreenMode(true);
    phone.show(canvas);
    g.setColor(0x0000ff);
    g.fillRect(0, 0, 240, 320);
    canvas.flushGraphics(0, 310, 10, 99);
    expect([phone.pixel(9, 319), phone.pixel(10, 319)]).toEqual([0x0000ff, 0xffffff]);
  });
});

describe("Nokia's classes", () => {
  test('a FullCanvas is full from the start, and takes no commands', () => {
    const canvas = loggingCanvas(log, '', FullCanvas);
    phone.display.setCurrent(canvas);
    phone.advance();
    expect([canvas.getHeight(), log]).toEqual([320, ['showNotify', 'paint']]);
    expect(() => canvas.addCommand(Alert.DISMISS_COMMAND)).toThrow(thrown('IllegalStateException'));
  });

  test('DeviceControl vibrates, and checks its arguments', () => {
    DeviceControl.startVibra(50, 200n);
    DeviceControl.startVibra(0, 200n);
    expect(phone.trace.map(({ durationMs }) => durationMs)).toEqual([200, 0]);
    expect(() => DeviceControl.startVibra(101, 1n)).toThrow(thrown('IllegalArgumentException'));
    expect(() => DeviceControl.setLights(1, 0)).toThrow(thrown('IllegalArgumentException'));
  });
});
