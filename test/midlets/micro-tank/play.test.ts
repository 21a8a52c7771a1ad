import { join } from 'node:path';
import { launchSuite, PROFILES, packSuite } from 'jamjar';

const COLORS = { hatch: 0xffd23f, muzzle: 0x8f9ba3, frame: 0xe8c170, night: 0x14203a };

let suite;
beforeAll(async () => {
  suite = await packSuite(join(__dirname, '../../../midlets/micro-tank'));
});

/** Stops between two frames of MicroTank. */
async function start(options = {}) {
  const phone = await launchSuite(suite, options);
  await phone.advance(440);
  return phone;
}

/** The box round the pixels that have a colour, or pass a test. */
function find({ screen }, wanted, rows = screen.height) {
  const [xs, ys] = [[], []];
  screen.pixels.subarray(0, rows * screen.width).forEach((pixel, at) => {
    if (typeof wanted === 'number' ? (pixel & 0xffffff) !== wanted : !wanted(pixel & 0xffffff)) return;
    xs.push(at % screen.width);
    ys.push(Math.floor(at / screen.width));
  });
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { left, right, top, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
}

function headingOn(phone) {
  const [hatch, muzzle] = [find(phone, COLORS.hatch), find(phone, COLORS.muzzle)];
  return (Math.round((Math.atan2(muzzle.x - hatch.x, hatch.y - muzzle.y) * 8) / Math.PI) + 16) % 16;
}

describe('MicroTank', () => {
  test('the board is framed, in the middle of the canvas', async () => {
    expect(find(await start(), COLORS.frame)).toMatchObject({ left: 38, right: 201, top: 68, bottom: 231 });
  });

  test('the gun points along each of the 16 headings in turn', async () => {
    const phone = await start();
    const seen = [];
    for (let turn = 0; turn < 16; turn++) {
      seen.push(headingOn(phone));
      phone.press('right', { holdMs: 10 });
      await phone.advance(80);
    }
    expect(seen).toEqual([...Array(16).keys()]);
    phone.press('left', { holdMs: 10 });
    await phone.advance(80);
    expect(headingOn(phone)).toBe(15);
  });

  test('up and down drive 2 pixels a frame, as far as the wall', async () => {
    const phone = await start();
    const { y } = find(phone, COLORS.hatch);
    await phone.hold('up', 800);
    expect(find(phone, COLORS.hatch).y).toBe(y - 20);
    await phone.hold('down', 400);
    expect(find(phone, COLORS.hatch).y).toBe(y - 10);
    await phone.hold('up', 5000);
    // The wall ends at 86 on the screen, and the muzzle has an outline.
    expect(find(phone, COLORS.muzzle).top).toBe(88);
  });

  test.each(PROFILES.filter(({ midp }) => midp !== '1.0').map(({ id }) => id))(
    'a frame comes every 80 ms on %s',
    async (device) => {
      const phone = await start({ device });
      await phone.advance(1000);
      const before = phone.report().frames;
      await phone.hold(['up', 'right'], 4000);
      expect(phone.report().frames - before).toBe(50);
    },
  );

  test('a call stops the loop, and only one runs afterwards', async () => {
    const phone = await start();
    for (const [at, kind] of ['call', 'hangup', 'call', 'hangup'].entries()) phone.send({ kind }, at * 5);
    await phone.advance(440);
    const { y } = find(phone, COLORS.hatch);
    await phone.hold('up', 800);
    expect(find(phone, COLORS.hatch).y).toBe(y - 20);
    expect(phone.transitions.slice(-2)).toEqual(['pauseApp: Paused', 'startApp: Active']);
  });
});

describe('Spinner', () => {
  const crossOn = (phone) => find(phone, (color) => color !== COLORS.night, 300);

  test('the cross turns by itself', async () => {
    const phone = await start({ midlet: 2 });
    const before = phone.screenHash;
    await phone.advance(100);
    expect(phone.screenHash).not.toBe(before);
    expect(Math.hypot(crossOn(phone).x - 120, crossOn(phone).y - 150)).toBeLessThan(2);
  });

  test.each([
    [['left', 'up'], 20, 20],
    [['right', 'down'], 220, 280],
  ])('%j move it as far as the corner', async (keys, x, y) => {
    const phone = await start({ midlet: 2 });
    await phone.hold(keys, 4000);
    expect(Math.hypot(crossOn(phone).x - x, crossOn(phone).y - y)).toBeLessThan(2);
  });
});

test.each([1, 2])('Exit ends MIDlet %d', async (midlet) => {
  const phone = await start({ midlet });
  await phone.hold('soft2', 200);
  expect(phone.transitions.at(-1)).toBe('notifyDestroyed: Destroyed');
});
