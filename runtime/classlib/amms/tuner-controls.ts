/** The controls for radio tuners. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms/control/tuner';

export const tunerControls = [
  javaInterface(`${PACKAGE}/RDSControl`, { implements: ['Control'] })
    .constants({
      'String RADIO_CHANGED': 'radio_changed',
      'String RDS_NEW_ALARM': 'RDS_ALARM',
      'String RDS_NEW_DATA': 'RDS_NEW_DATA',
    })
    .abstract(
      'boolean getAutomaticSwitching()',
      'boolean getAutomaticTA()',
      'Date? getCT()',
      'int[]? getFreqsByPTY(short PTY)',
      'int[][]? getFreqsByTA(boolean TA)',
      'short getPI()',
      'String? getPS()',
      'String[]? getPSByPTY(short PTY)',
      'String[]? getPSByTA(boolean TA)',
      'short getPTY()',
      'String? getPTYString(boolean longer)',
      'String? getRT()',
      'boolean getTA()',
      'boolean getTP()',
      'boolean isRDSSignal()',
      'void setAutomaticSwitching(boolean automatic) throws MediaException',
      'void setAutomaticTA(boolean automatic) throws MediaException',
    ),
  javaInterface(`${PACKAGE}/TunerControl`, { implements: ['Control'] })
    .constants({
      'int AUTO': 3,
      'String MODULATION_AM': 'am',
      'String MODULATION_FM': 'fm',
      'int MONO': 1,
      'int STEREO': 2,
    })
    .abstract(
      'int getFrequency()',
      'int getMaxFreq(String? modulation)',
      'int getMinFreq(String? modulation)',
      'String? getModulation()',
      'int getNumberOfPresets()',
      'int getPresetFrequency(int preset)',
      'String? getPresetModulation(int preset)',
      'String? getPresetName(int preset)',
      'int getPresetStereoMode(int preset) throws MediaException',
      'int getSignalStrength() throws MediaException',
      'boolean getSquelch()',
      'int getStereoMode()',
      'int seek(int startFreq, String? modulation, boolean upwards) throws MediaException',
      'int setFrequency(int freq, String? modulation)',
      'void setPreset(int preset)',
      'void setPreset(int preset, int freq, String? mod, int stereoMode)',
      'void setPresetName(int preset, String? name)',
      'void setSquelch(boolean squelch) throws MediaException',
      'void setStereoMode(int mode)',
      'void usePreset(int preset)',
    ),
];
