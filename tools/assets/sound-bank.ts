/**
 * Builds the handset's General MIDI bank from a subset of the one in Debian's csound-soundfont. It needs oggenc, from
 * vorbis-tools.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { type BasicSample, SoundBankLoader } from 'spessasynth_core';

const source = process.argv[2] ?? '/usr/share/sounds/sf2/sf_GMbank.sf2';
const target = new URL('../../assets/sound/general-midi.sf3', import.meta.url);

function toVorbis(sample: BasicSample, pcm: Uint8Array): Uint8Array {
  const options = `--quiet --raw --raw-chan=1 --raw-rate=${sample.sampleRate} --quality=3 --serial=1 --output=- -`;
  return execFileSync('oggenc', options.split(' '), { input: pcm });
}

const bank = SoundBankLoader.fromArrayBuffer(new Uint8Array(readFileSync(source)).buffer);
// Handsets had the 128 instruments of General MIDI and its standard drum kit, and none of Roland's variations.
for (const preset of [...bank.presets]) {
  if ((preset.isGMGSDrum ? preset.program : preset.bankMSB) !== 0) bank.deletePreset(preset);
}
bank.removeUnusedElements();

for (const sample of bank.samples) {
  const pcm = sample.getRawData(false);
  const vorbis = toVorbis(sample, pcm);
  // A Vorbis stream starts with 4 KB of tables, which is more than many of the samples.
  if (vorbis.length < pcm.length) sample.setCompressedData(vorbis);
}

// The source has no date, and today's would make each build differ.
bank.soundBankInfo.creationDate = new Date(0);
const bytes = new Uint8Array(bank.writeSF2());
writeFileSync(target, bytes);
console.log(`${bank.presets.length} presets and ${bank.samples.length} samples in ${bytes.length} bytes`);
