import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { locationException } from './Location.ts';

interface Orientation extends JavaObject {
  azimuth: number;
  isMagnetic: boolean;
  pitch: number;
  roll: number;
}

export const orientationClass = javaClass<Orientation>('javax/microedition/location/Orientation')
  .state({ azimuth: 0, isMagnetic: false, pitch: 0, roll: 0 })
  .methods({
    'new(float azimuth, boolean isMagnetic, float pitch, float roll)': (self, azimuth, isMagnetic, pitch, roll) => {
      Object.assign(self, { azimuth, isMagnetic, pitch, roll });
    },
    'float getCompassAzimuth()': (self) => self.azimuth,
    'boolean isOrientationMagnetic()': (self) => self.isMagnetic,
    'float getPitch()': (self) => self.pitch,
    'float getRoll()': (self) => self.roll,
    'static Orientation getOrientation() throws LocationException': () => {
      throw locationException('The handset has no compass');
    },
  });
