import { readWav } from '../../runtime/audio/formats/wav.ts';
import { decodeWav } from '../../runtime/audio/formats/wav-samples.ts';
import { peakOf, pitchOf } from '../support/sounds.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, read } = workspace();

async function record(fixture, seconds) {
  write('suite.jar', jarOf(fixture));
  expect(await jamjar('run', 'suite.jar', '--seconds', seconds, '--wav', 'out.wav')).toMatchObject({
    status: 0,
    stderr: '',
  });
  const wav = readWav(new Uint8Array(read('out.wav')));
  const [left] = decodeWav(wav);
  return { ...wav, span: (from, to) => left.subarray(from * wav.rate, to * wav.rate) };
}

test("--wav records each vendor's sound at its time and pitch", async () => {
  const { rate, frames, span } = await record('vendor-devices', '5');
  expect([rate, frames]).toEqual([44_100, 5 * 44_100]);
  const heard = { 0.1: 1000, 1.05: 880, 1.3: 440, 1.55: 880, 2.2: 440, 3.3: 440, 4.3: 440 };
  for (const [at, hertz] of Object.entries(heard)) {
    expect(peakOf(span(+at, +at + 0.15))).toBeGreaterThan(0.05);
    expect(pitchOf(span(+at, +at + 0.15), rate) / hertz).toBeCloseTo(1, 1);
  }
  for (const at of [0.6, 2.6, 3.7, 4.7]) expect(peakOf(span(at, at + 0.25))).toBe(0);
});

test("LG's player loops, pauses and resumes, but not once it has been stopped", async () => {
  const { span } = await record('lg-devices', '4');
  expect([0, 1, 2, 3].map((second) => peakOf(span(second + 0.6, second + 0.9)) > 0.05)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a silent run is as long as any other', async () => {
  const { frames, span } = await record('hello', '0.5');
  expect([frames, peakOf(span(0, 0.5))]).toEqual([22_050, 0]);
});
