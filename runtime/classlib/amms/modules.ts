/** The interfaces of what `GlobalManager` creates. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms';

export const moduleInterfaces = [
  javaInterface(`${PACKAGE}/EffectModule`, { implements: ['Module'] }),
  javaInterface(`${PACKAGE}/MediaProcessor`, { implements: ['Controllable'] })
    .constants({
      'int REALIZED': 200,
      'int STARTED': 400,
      'int STOPPED': 300,
      'int UNKNOWN': -1,
      'int UNREALIZED': 100,
    })
    .abstract(
      'void abort()',
      'void addMediaProcessorListener(MediaProcessorListener? mediaProcessorListener)',
      'void complete() throws MediaException',
      'int getProgress()',
      'int getState()',
      'void removeMediaProcessorListener(MediaProcessorListener? mediaProcessorListener)',
      'void setInput(InputStream? input, int length) throws MediaException',
      'void setInput(Object? image) throws MediaException',
      'void setOutput(OutputStream? output)',
      'void start() throws MediaException',
      'void stop() throws MediaException',
    ),
  javaInterface(`${PACKAGE}/MediaProcessorListener`)
    .constants({
      'String PROCESSING_ABORTED': 'processingAborted',
      'String PROCESSING_COMPLETED': 'processingCompleted',
      'String PROCESSING_ERROR': 'processingError',
      'String PROCESSING_STARTED': 'processingStarted',
      'String PROCESSING_STOPPED': 'processingStopped',
      'String PROCESSOR_REALIZED': 'processRealized',
    })
    .abstract('void mediaProcessorUpdate(MediaProcessor? processor, String? event, Object? eventData)'),
  javaInterface(`${PACKAGE}/Module`, { implements: ['Controllable'] }).abstract(
    'void addMIDIChannel(Player? player, int channel) throws MediaException',
    'void addPlayer(Player? player) throws MediaException',
    'void removeMIDIChannel(Player? player, int channel)',
    'void removePlayer(Player? player)',
  ),
  javaInterface(`${PACKAGE}/SoundSource3D`, { implements: ['Module'] }),
];
