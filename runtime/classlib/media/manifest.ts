import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const media: ApiManifest = {
  id: 'media',
  title: 'Media (MIDP)',
  prefixes: ['javax/microedition/media/'],
  classes,
  isCore: true,
  properties: {
    'supports.mixing': 'true',
    'supports.audio.capture': 'false',
    'supports.video.capture': 'false',
    'supports.recording': 'false',
  },
};
