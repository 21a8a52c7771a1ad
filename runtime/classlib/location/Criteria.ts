import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';

const DEFAULTS = {
  horizontalAccuracy: 0,
  verticalAccuracy: 0,
  responseTime: 0,
  powerUsage: 0,
  allowsCost: true,
  needsSpeed: false,
  needsAltitude: false,
  needsAddress: false,
};

type Criteria = JavaObject & typeof DEFAULTS;

function setter<Field extends keyof typeof DEFAULTS>(field: Field) {
  return (self: Criteria, value: Criteria[Field]): void => {
    self[field] = value;
  };
}

/** The handset has one provider, which it offers for any criteria. */
export const criteriaClass = javaClass<Criteria>('javax/microedition/location/Criteria')
  .constants({
    'int NO_REQUIREMENT': 0,
    'int POWER_USAGE_LOW': 1,
    'int POWER_USAGE_MEDIUM': 2,
    'int POWER_USAGE_HIGH': 3,
  })
  .state(DEFAULTS)
  .methods({
    'new()': () => {},
    'int getHorizontalAccuracy()': (self) => self.horizontalAccuracy,
    'int getVerticalAccuracy()': (self) => self.verticalAccuracy,
    'int getPreferredResponseTime()': (self) => self.responseTime,
    'int getPreferredPowerConsumption()': (self) => self.powerUsage,
    'boolean isAllowedToCost()': (self) => self.allowsCost,
    'boolean isSpeedAndCourseRequired()': (self) => self.needsSpeed,
    'boolean isAltitudeRequired()': (self) => self.needsAltitude,
    'boolean isAddressInfoRequired()': (self) => self.needsAddress,
    'void setHorizontalAccuracy(int accuracy)': setter('horizontalAccuracy'),
    'void setVerticalAccuracy(int accuracy)': setter('verticalAccuracy'),
    'void setPreferredResponseTime(int time)': setter('responseTime'),
    'void setPreferredPowerConsumption(int level)': setter('powerUsage'),
    'void setCostAllowed(boolean costAllowed)': setter('allowsCost'),
    'void setSpeedAndCourseRequired(boolean speedAndCourseRequired)': setter('needsSpeed'),
    'void setAltitudeRequired(boolean altitudeRequired)': setter('needsAltitude'),
    'void setAddressInfoRequired(boolean addressInfoRequired)': setter('needsAddress'),
  });
