import type { ApiManifest } from '../../jvm/binding/api.ts';

/** What Nokia added to its UI API for touch phones. */
export const nokiaTouch: ApiManifest = {
  id: 'nokia-touch',
  title: 'Nokia UI and sound',
  prefixes: [
    'com/nokia/mid/ui/gestures/',
    'com/nokia/mid/ui/orientation/',
    'com/nokia/mid/ui/CategoryBar',
    'com/nokia/mid/ui/ElementListener',
    'com/nokia/mid/ui/IconCommand',
    'com/nokia/mid/ui/VirtualKeyboard',
    'com/nokia/mid/ui/KeyboardVisibilityListener',
  ],
  classes: () => import('./classes.ts'),
};
