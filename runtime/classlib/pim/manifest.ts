import type { ApiManifest } from '../../jvm/binding/api.ts';

export const pim: ApiManifest = {
  id: 'pim',
  title: 'Contacts and calendar (JSR-75)',
  prefixes: ['javax/microedition/pim/'],
  classes: () => import('./classes.ts'),
  // A suite sees only the items that it stored itself.
  permissions: ['Contact', 'Event', 'ToDo'].flatMap((kind) =>
    ['read', 'write'].map((use) => `javax.microedition.pim.${kind}List.${use}`),
  ),
  properties: { 'microedition.pim.version': '1.0' },
};
