/** The controls for audio effects. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms/control/audioeffect';

export const audioEffectControls = [
  javaInterface(`${PACKAGE}/AudioVirtualizerControl`, { implements: ['EffectControl'] }),
  javaInterface(`${PACKAGE}/ChorusControl`, { implements: ['EffectControl'] }).abstract(
    'int getAverageDelay()',
    'int getMaxAverageDelay()',
    'int getMaxModulationDepth()',
    'int getMaxModulationRate()',
    'int getMinModulationRate()',
    'int getModulationDepth()',
    'int getModulationRate()',
    'int getWetLevel()',
    'void setAverageDelay(int delay)',
    'void setModulationDepth(int percentage)',
    'void setModulationRate(int rate)',
    'int setWetLevel(int level)',
  ),
  javaInterface(`${PACKAGE}/EqualizerControl`, { implements: ['EffectControl'] })
    .constants({ 'int UNDEFINED': -1004 })
    .abstract(
      'int getBand(int frequency)',
      'int getBandLevel(int band) throws IllegalArgumentException',
      'int getBass()',
      'int getCenterFreq(int band) throws IllegalArgumentException',
      'int getMaxBandLevel()',
      'int getMinBandLevel()',
      'int getNumberOfBands()',
      'int getTreble()',
      'void setBandLevel(int level, int band) throws IllegalArgumentException',
      'int setBass(int level) throws IllegalArgumentException',
      'int setTreble(int level) throws IllegalArgumentException',
    ),
  javaInterface(`${PACKAGE}/ReverbControl`, { implements: ['EffectControl'] }).abstract(
    'int getReverbLevel()',
    'int getReverbTime() throws MediaException',
    'int setReverbLevel(int level) throws IllegalArgumentException',
    'void setReverbTime(int time) throws IllegalArgumentException, MediaException',
  ),
  javaInterface(`${PACKAGE}/ReverbSourceControl`, { implements: ['Control'] })
    .constants({ 'int DISCONNECT': 2147483647 })
    .abstract('int getRoomLevel()', 'void setRoomLevel(int level) throws MediaException'),
];
