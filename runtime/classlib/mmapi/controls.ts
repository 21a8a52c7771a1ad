import { Player } from '../../api/index.ts';
import { TAG_KEYS, tagsOf } from '../../audio/formats/tags.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, spendOnElements } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import { checkArgument } from '../cldc/checks.ts';
import { NO_STOP_TIME, type PlayerControl } from './transport.ts';

const RATES = { min: 10_000, max: 400_000 };
const PITCHES = { min: -24_000, max: 24_000 };
/** The specification guarantees 10 to 300 beats a minute. */
const TEMPOS = { min: 10_000, max: 1_000_000 };

const clamp = (value: number, { min, max }: typeof RATES): number => Math.max(min, Math.min(max, value));

function setStopTime({ transport }: PlayerControl, stopTime: bigint): void {
  const isSet = transport.player.getState() === Player.STARTED && transport.stopTime !== NO_STOP_TIME;
  if (isSet && stopTime !== NO_STOP_TIME) throw exception('IllegalStateException', 'The player has a stop time');
  transport.change({ stopTime });
}

function tagOf({ transport }: PlayerControl, name: string | null): string {
  const key = TAG_KEYS.find((each) => each === name);
  checkArgument(key !== undefined, `${name} is not a key`);
  transport.player.checkRealized();
  const clip = currentMachine().system.sound.clip(transport.sound);
  if ('bytes' in clip) spendOnElements(clip.bytes.length);
  return tagsOf(clip)[key] ?? '';
}

export const controlClasses = [
  javaClass<PlayerControl>('jamjar/PlayerControl', { implements: ['Control'] }).state({ transport: null }),
  javaClass<PlayerControl>('jamjar/PlayerRate', { extends: 'PlayerControl', implements: ['RateControl'] }).methods({
    'int setRate(int millirate)': ({ transport }, rate) => {
      transport.change({ rate: clamp(rate, RATES) });
      return transport.rate;
    },
    'int getRate()': ({ transport }) => transport.rate,
    'int getMinRate()': () => RATES.min,
    'int getMaxRate()': () => RATES.max,
  }),
  javaClass<PlayerControl>('jamjar/PlayerTempo', { extends: 'PlayerRate', implements: ['TempoControl'] }).methods({
    'int setTempo(int millitempo)': ({ transport }, millitempo) => {
      transport.setTempo(clamp(millitempo, TEMPOS));
      return transport.millitempo;
    },
    'int getTempo()': ({ transport }) => transport.millitempo,
  }),
  javaClass<PlayerControl>('jamjar/PlayerPitch', { extends: 'PlayerControl', implements: ['PitchControl'] }).methods({
    'int setPitch(int millisemitones)': ({ transport }, pitch) => {
      transport.change({ pitch: clamp(pitch, PITCHES) });
      return transport.pitch;
    },
    'int getPitch()': ({ transport }) => transport.pitch,
    'int getMinPitch()': () => PITCHES.min,
    'int getMaxPitch()': () => PITCHES.max,
  }),
  javaClass<PlayerControl>('jamjar/PlayerStopTime', {
    extends: 'PlayerControl',
    implements: ['StopTimeControl'],
  }).methods({
    'void setStopTime(long stopTime)': setStopTime,
    'long getStopTime()': ({ transport }) => {
      transport.player.getState();
      return transport.stopTime;
    },
  }),
  javaClass<PlayerControl>('jamjar/PlayerMetaData', {
    extends: 'PlayerControl',
    implements: ['MetaDataControl'],
  }).methods({
    'String[] getKeys()': () => [...TAG_KEYS],
    'String getKeyValue(String? key)': tagOf,
  }),
];
