export { categoryBarClass, elementListenerInterface } from './CategoryBar.ts';
export { gestureEventClasses } from './gestures/GestureEvent.ts';
export { gestureZoneClass } from './gestures/GestureInteractiveZone.ts';
export { gestureListenerInterface, gestureManagerClass } from './gestures/GestureRegistrationManager.ts';
export { iconCommandClass } from './IconCommand.ts';
export { orientationClass, orientationListenerInterface } from './Orientation.ts';
export { keyboardListenerInterface, virtualKeyboardClass } from './VirtualKeyboard.ts';
