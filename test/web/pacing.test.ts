import { Pacer } from '../../tools/web/page/model/pacer.ts';
import { InputSpacing } from '../../tools/web/worker/input-spacing.ts';

describe('the pacer', () => {
  let now;
  let onFrame;
  let steps;
  let finishStep;
  let pacer;

  beforeEach(() => {
    now = 1000;
    steps = [];
    jest.spyOn(performance, 'now').mockImplementation(() => now);
    globalThis.requestAnimationFrame = (callback) => {
      onFrame = callback;
      return 1;
    };
    pacer = new Pacer((ms) => {
      steps.push(Math.round(ms));
      return new Promise((resolve) => {
        finishStep = () => new Promise((settled) => setImmediate(settled, resolve()));
      });
    });
    pacer.start();
  });
  afterEach(() => jest.restoreAllMocks());

  function frameAfter(ms) {
    now += ms;
    onFrame(now);
  }

  test('gives the phone the real time that has passed, one step at a time', async () => {
    frameAfter(16);
    frameAfter(17);
    await finishStep();
    frameAfter(17);
    expect(steps).toEqual([16, 34]);
  });

  test('makes up for a short hitch, in steps of the usual limit', async () => {
    for (const ms of [110, 16, 16, 16]) {
      frameAfter(ms);
      await finishStep();
    }
    expect(steps).toEqual([50, 50, 42, 16]);
  });

  test('does not catch up after a stall', async () => {
    frameAfter(60_000);
    await finishStep();
    frameAfter(16);
    expect(steps).toEqual([50, 16]);
  });

  test('answers an input before the next frame, and pays the time back', async () => {
    now += 5;
    pacer.hurry();
    await finishStep();
    frameAfter(11);
    frameAfter(17);
    expect(steps).toEqual([22, 11]);
  });

  test('answers an input that came during a step as soon as that is over', async () => {
    frameAfter(16);
    pacer.hurry();
    await finishStep();
    expect(steps).toEqual([16, 17]);
  });
});

test('a press is never shorter than 60 ms, and what follows it keeps its order', () => {
  const spacing = new InputSpacing();
  const delay = (now, kind, key) => spacing.delayOf({ kind, key }, now);
  expect([delay(0, 'keyDown', '5'), delay(2, 'keyUp', '5'), delay(10, 'keyDown', '5')]).toEqual([0, 58, 50]);
  expect([delay(500, 'keyUp', '5'), delay(500, 'keyDown', 'up')]).toEqual([0, 0]);
});
