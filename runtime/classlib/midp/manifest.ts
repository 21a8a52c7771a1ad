import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const midp: ApiManifest = {
  id: 'midp',
  title: 'MIDP',
  prefixes: [
    'javax/microedition/lcdui/',
    'javax/microedition/midlet/',
    'javax/microedition/rms/',
    'javax/microedition/io/',
    'javax/microedition/pki/',
  ],
  classes,
  isCore: true,
  schemes: ['http', 'https'],
};
