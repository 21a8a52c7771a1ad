import { tagsOf } from '../../runtime/audio/formats/tags.ts';
import { loadMixer } from '../../runtime/audio/index.ts';
import { assets } from '../support/assets.ts';
import { FixtureRun, fixtureNamed } from '../support/handset.ts';
import { ascii, bigEndian, iMelody, peakOf, pitchOf } from '../support/sounds.ts';

const RATE = 44_100;
/** What each half second of the fixture sounds like, in hertz. 0 is silence. */
const PITCHES = [440, 659.3, 440, 880, 0, 523.3, 523.3, 0, 220, 440, 0];

test.each([
  ['in one run', false],
  ['when each step continues from a snapshot', true],
])("JSR-135's controls change what is heard, %s", async (_, moves) => {
  const run = await FixtureRun.launch(fixtureNamed('suites/mmapi-sound'));
  const mixer = await loadMixer(assets, RATE);
  const hear = async (ms) => {
    const from = run.handset.now;
    await run.advance(ms);
    return mixer.render(run.handset.takeSoundCommands(), from, run.handset.now);
  };
  const heard = [];
  for (const _step of PITCHES) {
    await hear(200);
    if (moves) await run.moveToFreshHandset();
    await hear(150);
    const { left } = await hear(120);
    heard.push(peakOf(left) < 0.001 ? 0 : pitchOf(left, RATE));
    await hear(30);
  }
  expect(heard.map((hertz, step) => (Math.abs(hertz / PITCHES[step] - 1) < 0.015 ? PITCHES[step] : hertz))).toEqual(
    PITCHES,
  );
  await hear(200);
  const { left, right } = await hear(200);
  expect([peakOf(left), peakOf(right) > 0.01]).toEqual([0, true]);
});

describe('tags', () => {
  const chunk = (tag, data) => [
    ...ascii(tag),
    ...bigEndian(data.length).reverse(),
    ...data,
    ...Array(data.length % 2).fill(0),
  ];
  const frame = (id, data) => [...ascii(id), ...bigEndian(data.length), 0, 0, ...data];
  const info = chunk('LIST', [...ascii('INFO'), ...chunk('INAM', ascii('Rain\0')), ...chunk('ICRD', ascii('2004\0'))]);
  const frames = [...frame('TIT2', [1, 0xff, 0xfe, 0xe8, 0x96]), ...frame('TCOP', [0, ...ascii('CC0')])];
  const version1 = ascii(`TAG${'Rain'.padEnd(30)}${'Jamjar'.padEnd(60, '\0')}2004`.padEnd(128, '\0'));

  test.each([
    [
      'wav',
      chunk('RIFF', [...ascii('WAVE'), ...chunk('LIST', ascii('adtl')), ...info]),
      { title: 'Rain', date: '2004' },
    ],
    ['iMelody', iMelody('NAME:Rain', 'COMPOSER:Jamjar', 'MELODY:a2'), { title: 'Rain', author: 'Jamjar' }],
    [
      'mp3',
      [...ascii('ID3'), 3, 0, 0, ...bigEndian(frames.length), ...frames, ...version1],
      { title: '雨', copyright: 'CC0', author: 'Jamjar', date: '2004' },
    ],
  ])('are read from %s', (format, bytes, tags) => {
    expect(tagsOf({ format, bytes: Uint8Array.from(bytes) })).toEqual(tags);
  });
});
