import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const nokiaUi: ApiManifest = {
  id: 'nokia-ui',
  title: 'Nokia UI and sound',
  prefixes: ['com/nokia/mid/ui/', 'com/nokia/mid/sound/'],
  classes,
};
