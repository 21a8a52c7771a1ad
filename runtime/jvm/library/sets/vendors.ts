import type { Declaration } from '../binding/declaration.ts';
import { motorolaDevices } from '../com/motorola/multimedia/devices.ts';
import { categoryBarClass, elementListenerInterface } from '../com/nokia/mid/ui/CategoryBar.ts';
import { gestureEventClasses } from '../com/nokia/mid/ui/gestures/GestureEvent.ts';
import { gestureZoneClass } from '../com/nokia/mid/ui/gestures/GestureInteractiveZone.ts';
import {
  gestureListenerInterface,
  gestureManagerClass,
} from '../com/nokia/mid/ui/gestures/GestureRegistrationManager.ts';
import { iconCommandClass } from '../com/nokia/mid/ui/IconCommand.ts';
import { orientationClass, orientationListenerInterface } from '../com/nokia/mid/ui/orientation/Orientation.ts';
import { keyboardListenerInterface, virtualKeyboardClass } from '../com/nokia/mid/ui/VirtualKeyboard.ts';
import { audioClipClass } from '../com/samsung/util/AudioClip.ts';
import { samsungDevices } from '../com/samsung/util/devices.ts';
import { siemensGameClasses } from '../com/siemens/mp/color_game/layers.ts';
import { siemensDevices } from '../com/siemens/mp/game/devices.ts';
import { melodyClass, melodyComposerClass } from '../com/siemens/mp/game/MelodyComposer.ts';
import { siemensMediaClasses } from '../com/siemens/mp/media/players.ts';
import { siemensImageClass } from '../com/siemens/mp/ui/Image.ts';
import { sensorClasses } from '../javax/microedition/sensor/sensors.ts';
import { lgDevices } from '../mmpp/media/devices.ts';
import { lgPlayerClass } from '../mmpp/media/MediaPlayer.ts';

export const vendorClasses: Declaration[] = [
  iconCommandClass,
  categoryBarClass,
  elementListenerInterface,
  virtualKeyboardClass,
  keyboardListenerInterface,
  orientationClass,
  orientationListenerInterface,
  ...gestureEventClasses,
  gestureZoneClass,
  gestureManagerClass,
  gestureListenerInterface,

  ...siemensDevices,
  melodyComposerClass,
  melodyClass,
  ...siemensGameClasses,
  ...siemensMediaClasses,
  siemensImageClass,
  ...samsungDevices,
  audioClipClass,
  ...motorolaDevices,
  ...lgDevices,
  lgPlayerClass,
  ...sensorClasses,
];
