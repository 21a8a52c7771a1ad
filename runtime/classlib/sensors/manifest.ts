import type { ApiManifest } from '../../jvm/binding/api.ts';

export const sensors: ApiManifest = {
  id: 'sensors',
  title: 'Sensors (JSR-256)',
  prefixes: ['javax/microedition/sensor/'],
  classes: () => import('./classes.ts'),
  schemes: ['sensor'],
  permissions: ['javax.microedition.io.Connector.sensor'],
  properties: { 'microedition.sensor.version': '1.2' },
};
