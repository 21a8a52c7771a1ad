import type { ApiManifest } from '../../jvm/binding/api.ts';

const CONTROLS = [
  'FramePositioning',
  'GUI',
  'MetaData',
  'MIDI',
  'Pitch',
  'Rate',
  'Record',
  'StopTime',
  'Tempo',
  'Video',
];
/** A suite can reach a control by its simple name, or by listing them all. */
const NAMES = new RegExp(`(${CONTROLS.join('|')})Control|getControls|TimeBase|microedition.media.protocol`);

export const mmapi: ApiManifest = {
  id: 'mmapi',
  title: 'Mobile Media (JSR-135)',
  prefixes: [
    'javax/microedition/media/TimeBase',
    'javax/microedition/media/protocol/',
    ...CONTROLS.map((name) => `javax/microedition/media/control/${name}Control`),
  ],
  classes: () => import('./classes.ts'),
  isNeededBy: ({ text }) => NAMES.test(text),
  properties: { 'microedition.media.version': '1.2' },
};
