import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const sensors: ApiManifest = {
  id: 'sensors',
  title: 'Sensors (JSR-256)',
  prefixes: ['javax/microedition/sensor/'],
  classes,
  properties: { 'microedition.sensor.version': '1.2' },
};
