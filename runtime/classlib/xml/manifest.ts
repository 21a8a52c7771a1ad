import type { ApiManifest } from '../../jvm/binding/api.ts';

export const xml: ApiManifest = {
  id: 'xml',
  title: 'XML (JSR-172)',
  prefixes: ['javax/xml/parsers/', 'org/xml/sax/'],
  classes: () => import('./classes.ts'),
  properties: { 'xml.jaxp.subset.version': '1.0' },
};
