/** The controls that JSR-135 adds to MIDP's. No player has those for video or recording. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/media/control';

export const controlInterfaces = [
  javaInterface(`${PACKAGE}/FramePositioningControl`, { implements: ['Control'] }).abstract(
    'int seek(int frameNumber)',
    'int skip(int framesToSkip)',
    'long mapFrameToTime(int frameNumber)',
    'int mapTimeToFrame(long mediaTime)',
  ),
  javaInterface(`${PACKAGE}/GUIControl`, { implements: ['Control'] })
    .constants({ 'int USE_GUI_PRIMITIVE': 0 })
    .abstract('Object? initDisplayMode(int mode, Object? arg)'),
  javaInterface(`${PACKAGE}/MIDIControl`, { implements: ['Control'] })
    .constants({ 'int NOTE_ON': 144, 'int CONTROL_CHANGE': 176 })
    .abstract(
      'boolean isBankQuerySupported()',
      'int[]? getProgram(int channel) throws MediaException',
      'int getChannelVolume(int channel)',
      'void setProgram(int channel, int bank, int program)',
      'void setChannelVolume(int channel, int volume)',
      'int[]? getBankList(boolean custom) throws MediaException',
      'int[]? getProgramList(int bank) throws MediaException',
      'String? getProgramName(int bank, int prog) throws MediaException',
      'String? getKeyName(int bank, int prog, int key) throws MediaException',
      'void shortMidiEvent(int type, int data1, int data2)',
      'int longMidiEvent(byte[]? data, int offset, int length)',
    ),
  javaInterface(`${PACKAGE}/MetaDataControl`, { implements: ['Control'] })
    .constants({
      'String AUTHOR_KEY': 'author',
      'String COPYRIGHT_KEY': 'copyright',
      'String DATE_KEY': 'date',
      'String TITLE_KEY': 'title',
    })
    .abstract('String[]? getKeys()', 'String? getKeyValue(String? key)'),
  javaInterface(`${PACKAGE}/PitchControl`, { implements: ['Control'] }).abstract(
    'int setPitch(int millisemitones)',
    'int getPitch()',
    'int getMaxPitch()',
    'int getMinPitch()',
  ),
  javaInterface(`${PACKAGE}/RateControl`, { implements: ['Control'] }).abstract(
    'int setRate(int millirate)',
    'int getRate()',
    'int getMaxRate()',
    'int getMinRate()',
  ),
  javaInterface(`${PACKAGE}/RecordControl`, { implements: ['Control'] }).abstract(
    'void setRecordStream(OutputStream? stream)',
    'void setRecordLocation(String? locator) throws IOException, MediaException',
    'String? getContentType()',
    'void startRecord()',
    'void stopRecord()',
    'void commit() throws IOException',
    'int setRecordSizeLimit(int size) throws MediaException',
    'void reset() throws IOException',
  ),
  javaInterface(`${PACKAGE}/StopTimeControl`, { implements: ['Control'] })
    .constants({ 'long RESET': 9223372036854775807n })
    .abstract('void setStopTime(long stopTime)', 'long getStopTime()'),
  javaInterface(`${PACKAGE}/TempoControl`, { implements: ['RateControl'] }).abstract(
    'int setTempo(int millitempo)',
    'int getTempo()',
  ),
  javaInterface(`${PACKAGE}/VideoControl`, { implements: ['GUIControl'] })
    .constants({ 'int USE_DIRECT_VIDEO': 1 })
    .abstract(
      'Object? initDisplayMode(int mode, Object? arg)',
      'void setDisplayLocation(int x, int y)',
      'int getDisplayX()',
      'int getDisplayY()',
      'void setVisible(boolean visible)',
      'void setDisplaySize(int width, int height) throws MediaException',
      'void setDisplayFullScreen(boolean fullScreenMode) throws MediaException',
      'int getSourceWidth()',
      'int getSourceHeight()',
      'int getDisplayWidth()',
      'int getDisplayHeight()',
      'byte[]? getSnapshot(String? imageType) throws MediaException',
    ),
];
