import { lastingAfter } from '../../runtime/classlib/mmapi/midi-messages.ts';

const lasting = (...all) =>
  all.reduce((sent, bytes) => lastingAfter(sent, { time: 0, bytes }), []).map(({ bytes }) => bytes);
const masterVolume = (level) => [0xf0, 0x7f, 0x7f, 4, 1, 0, level, 0xf7];
const RESET = [0xf0, 0x7e, 0x7f, 9, 1, 0xf7];
const FLUTE = [0xc0, 73];
const NOTE = [0x90, 60, 100];

test('a system exclusive message lasts, in its place among the others', () => {
  expect(lasting(masterVolume(9), FLUTE, masterVolume(5), masterVolume(9), NOTE, [0x80, 60, 0])).toEqual([
    FLUTE,
    masterVolume(5),
    masterVolume(9),
  ]);
});

test("General MIDI's reset ends all that came before it", () => {
  expect(lasting(FLUTE, NOTE, masterVolume(9), RESET)).toEqual([RESET]);
});

test('only the latest 64 last, and none that is very long', () => {
  const fade = Array.from({ length: 100 }, (_, level) => masterVolume(level));
  expect(lasting(FLUTE, ...fade, [0xf0, ...Array(255).fill(0), 0xf7])).toEqual([FLUTE, ...fade.slice(-64)]);
});
