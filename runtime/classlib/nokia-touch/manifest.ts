import type { ApiManifest } from '../../jvm/binding/api.ts';

/** What Nokia added to its UI API for touch phones. */
export const nokiaTouch: ApiManifest = {
  id: 'nokia-touch',
  title: 'Nokia UI and sound',
  prefixes: [
    'com/nokia/mid/ui/gestures/',
    'com/nokia/mid/ui/orientation/',
    'com/nokia/mid/ui/frameanimator/',
    'com/nokia/mid/ui/multipointtouch/',
    'com/nokia/mid/ui/CanvasItem',
    'com/nokia/mid/ui/TextEditor',
    'com/nokia/mid/ui/S60TextEditor',
    'com/nokia/mid/ui/TactileFeedback',
    'com/nokia/mid/ui/LCDUIUtil',
    'com/nokia/mid/ui/CategoryBar',
    'com/nokia/mid/ui/ElementListener',
    'com/nokia/mid/ui/IconCommand',
    'com/nokia/mid/ui/VirtualKeyboard',
    'com/nokia/mid/ui/KeyboardVisibilityListener',
  ],
  classes: () => import('./classes.ts'),
  properties: {
    'com.nokia.mid.ui.frameanimator.fps': '25',
    'com.nokia.mid.ui.frameanimator.pps': '2000',
    'com.nokia.mid.ui.multipointtouch.version': '1.0',
    'com.nokia.mid.ui.orientation.version': '1.0',
  },
};
