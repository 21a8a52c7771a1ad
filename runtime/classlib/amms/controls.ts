/** The controls for formats, effects and channels. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms/control';

export const generalControls = [
  javaInterface(`${PACKAGE}/AudioFormatControl`, { implements: ['FormatControl'] }),
  javaInterface(`${PACKAGE}/ContainerFormatControl`, { implements: ['FormatControl'] }).abstract(
    'void setFormat(String? format)',
  ),
  javaInterface(`${PACKAGE}/EffectControl`, { implements: ['Control'] })
    .constants({ 'int SCOPE_LIVE_AND_RECORD': 3, 'int SCOPE_LIVE_ONLY': 1, 'int SCOPE_RECORD_ONLY': 2 })
    .abstract(
      'String? getPreset()',
      'String[]? getPresetNames()',
      'int getScope()',
      'boolean isEnabled()',
      'boolean isEnforced()',
      'void setEnabled(boolean enable)',
      'void setEnforced(boolean enforced)',
      'void setPreset(String? preset)',
      'void setScope(int scope) throws MediaException',
    ),
  javaInterface(`${PACKAGE}/EffectOrderControl`, { implements: ['Control'] }).abstract(
    'int getEffectOrder(EffectControl? effect)',
    'EffectControl[]? getEffectOrders()',
    'int setEffectOrder(EffectControl? effect, int order)',
  ),
  javaInterface(`${PACKAGE}/FormatControl`, { implements: ['Control'] })
    .constants({
      'int METADATA_NOT_SUPPORTED': 0,
      'int METADATA_SUPPORTED_FIXED_KEYS': 1,
      'int METADATA_SUPPORTED_FREE_KEYS': 2,
      'String PARAM_BITRATE': 'bitrate',
      'String PARAM_BITRATE_TYPE': 'bitrate type',
      'String PARAM_FRAMERATE': 'frame rate',
      'String PARAM_QUALITY': 'quality',
      'String PARAM_SAMPLERATE': 'sample rate',
      'String PARAM_VERSION_TYPE': 'version type',
    })
    .abstract(
      'int getEstimatedBitRate() throws MediaException',
      'String? getFormat()',
      'int getIntParameterValue(String? parameter)',
      'boolean getMetadataOverride()',
      'int getMetadataSupportMode()',
      'String? getStrParameterValue(String? parameter)',
      'String[]? getSupportedFormats()',
      'int[]? getSupportedIntParameterRange(String? parameter)',
      'String[]? getSupportedIntParameters()',
      'String[]? getSupportedMetadataKeys()',
      'String[]? getSupportedStrParameters()',
      'String[]? getSupportedStrParameterValues(String? parameter)',
      'void setFormat(String? format)',
      'void setMetadata(String? key, String? value) throws MediaException',
      'void setMetadataOverride(boolean override)',
      'int setParameter(String? parameter, int value)',
      'void setParameter(String? parameter, String? value)',
    ),
  javaInterface(`${PACKAGE}/ImageFormatControl`, { implements: ['FormatControl'] }).abstract(
    'int getEstimatedImageSize()',
  ),
  javaInterface(`${PACKAGE}/MIDIChannelControl`, { implements: ['Control'] }).abstract(
    'Control? getChannelControl(String? controlType, int channel)',
    'Control[]? getChannelControls(int channel)',
  ),
  javaInterface(`${PACKAGE}/PanControl`, { implements: ['Control'] }).abstract('int getPan()', 'int setPan(int pan)'),
  javaInterface(`${PACKAGE}/PriorityControl`, { implements: ['Control'] }).abstract(
    'int getPriority()',
    'void setPriority(int level)',
  ),
  javaInterface(`${PACKAGE}/VideoFormatControl`, { implements: ['FormatControl'] }),
];
