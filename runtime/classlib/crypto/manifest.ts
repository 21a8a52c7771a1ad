import type { ApiManifest } from '../../jvm/binding/api.ts';

export const crypto: ApiManifest = {
  id: 'crypto',
  title: 'Digests and ciphers (JSR-177)',
  prefixes: ['java/security/', 'javax/crypto/', 'java/lang/UnsupportedOperationException'],
  classes: () => import('./classes.ts'),
  properties: { 'microedition.satsa.crypto.version': '1.0' },
};
