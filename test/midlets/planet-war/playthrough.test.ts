import { PROFILES } from 'jamjar';
import { decide } from './bot.ts';
import { launch } from './phone.ts';

test.each([
  ['the smallest screen', 'siemens-cx65'],
  ['the smallest heap', 'motorola-v3'],
  ['the default profile', undefined],
])(
  'a bot wins all eight levels through the keypad on %s',
  async (_, device) => {
    const { phone, keypad, readSaved } = await launch({ device });
    const simulation = await keypad.begin();
    const began = { at: phone.now, frames: phone.frames };
    await keypad.play(decide);
    expect([simulation.level, simulation.battle.state]).toEqual([8, 'won']);
    const saved = await readSaved();
    expect(saved.scores).toEqual([{ score: simulation.stats.score, level: 8 }]);
    // Only victory takes Continue back to the first level.
    expect(saved.reached).toBe(1);
    // On the handset's clock, loading included.
    expect((1000 * (phone.frames - began.frames)) / (phone.now - began.at)).toBeGreaterThan(19.5);
  },
  300_000,
);

test.each(PROFILES.filter(({ midp, heapKB }) => midp !== '1.0' && heapKB >= 800))(
  'a bot scores on $id with its own keys, within its heap',
  async (device) => {
    const { keypad, readSaved } = await launch({ device: device.id });
    const simulation = await keypad.begin();
    await keypad.play(decide, ({ stats }) => stats.score > 0);
    await keypad.tap('soft2');
    expect((await readSaved()).scores).toEqual([{ score: simulation.stats.score, level: 1 }]);
  },
);
