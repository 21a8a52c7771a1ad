import { Manager } from '../../runtime/api/index.ts';
import { missingDecoderOf } from '../../runtime/audio/formats/silent-formats.ts';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { audioTrack, chunk, SMAF_FILES, smafFile } from '../support/smaf.ts';
import { ascii, sample, TWO_NOTE_IMELODY } from '../support/sounds.ts';
import { startSuite } from '../support/suite-context.ts';
import { jarOf } from '../support/suite-files.ts';

const ADTS_FRAME = [0xff, 0xf1, 0x50, 0x80, 0x01, 0x1f, 0xfc, 0];
const AAC = Uint8Array.of(...ADTS_FRAME, ...ADTS_FRAME);

test.each([
  ['AAC', AAC],
  ['MP4 and 3GP', ascii('\0\0\0\x18ftyp3gp4')],
  ['QCELP', ascii('RIFF\0\0\0\0QLCM')],
  ['this encoding of WAV', sample('gsm.wav')],
  ['this form of SMAF', smafFile(chunk('MMMG', [0, 0]))],
  ['this form of SMAF', smafFile(audioTrack([0x21, 0x30], [0, 0], [0, 1, 25]))],
])('%s is named', (name, bytes) => {
  expect(missingDecoderOf(Uint8Array.from(bytes))).toBe(`a decoder for ${name}`);
});

test('audible formats are not named, nor is data that only starts like AAC', () => {
  const lookalike = Uint8Array.of(...ADTS_FRAME, 1, 2, 3);
  const files = [...Object.values(SMAF_FILES), TWO_NOTE_IMELODY, sample('adpcm.wav'), sample('mpeg1.mp3'), lookalike];
  expect(files.filter(missingDecoderOf)).toEqual([]);
});

test('an inspection and an install name the silent files', async () => {
  const handset = await Handset.open({ assets });
  const files = [jarOf({}, { 'a.aac': AAC, 'b.aac': AAC, 'c.mmf': SMAF_FILES.mobile })];
  const warning =
    'Marbles has sounds that will not be heard, because the handset lacks a decoder for AAC (a.aac, b.aac)';
  expect(await handset.inspect(files)).toMatchObject({ missing: ['a decoder for AAC'], warnings: [warning] });
  expect((await handset.install(files)).notes).toContain(warning);
});

test('a run names a silent sound when the suite loads it', async () => {
  const { trace } = await startSuite();
  Manager.createPlayer(SMAF_FILES.mobile);
  Manager.createPlayer(AAC);
  expect(trace).toEqual([{ kind: 'missing', member: 'a decoder for AAC' }]);
});
