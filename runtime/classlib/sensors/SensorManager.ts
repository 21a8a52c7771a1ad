import { slot } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { allSensors, CONTEXT_TYPE, QUANTITY, type SensorInfo, sensorsAt } from './SensorInfo.ts';

const CONTEXT_TYPES = ['ambient', 'device', 'user', 'vehicle'];

/** The sensors that each listener watches. */
const watchers = slot('sensors.watchers', () => new Map<JavaObject, SensorInfo[]>());

const announce = continuation(
  'SensorManager.announce',
  ({ listener, sensor }: { listener: JavaObject; sensor: SensorInfo }): Flow<void> => {
    if (!watchers().has(listener)) return;
    return invoke('javax/microedition/sensor/SensorListener', listener, 'void sensorAvailable(SensorInfo)', sensor);
  },
);

/** The sensors are always available, so a listener hears of each just once. */
function watch(listener: JavaObject, sensors: SensorInfo[]): void {
  const watched = watchers().get(listener) ?? [];
  for (const sensor of sensors.filter((each) => !watched.includes(each))) {
    watched.push(sensor);
    watchers().set(listener, watched);
    post(announce, { listener, sensor });
  }
}

export const sensorManagerClasses = [
  javaClass('javax/microedition/sensor/SensorManager', { modifier: 'final' }).methods({
    'static SensorInfo[] findSensors(String? quantity, String? contextType)': (quantity, context) => {
      checkArgument(context === null || CONTEXT_TYPES.includes(context), `${context} is not a context type`);
      return (quantity ?? QUANTITY) === QUANTITY && (context ?? CONTEXT_TYPE) === CONTEXT_TYPE ? allSensors() : [];
    },
    'static SensorInfo[] findSensors(String url)': sensorsAt,
    'static void addSensorListener(SensorListener listener, SensorInfo info)': (listener, info) => {
      const sensors = allSensors().filter((sensor) => sensor === info);
      checkArgument(sensors.length > 0, 'There is no such sensor');
      watch(listener, sensors);
    },
    'static void addSensorListener(SensorListener listener, String quantity)': (listener, quantity) =>
      watch(listener, quantity === QUANTITY ? allSensors() : []),
    'static void removeSensorListener(SensorListener listener)': (listener) => watchers().delete(listener),
  }),
  javaInterface('javax/microedition/sensor/SensorListener').abstract(
    'void sensorAvailable(SensorInfo info)',
    'void sensorUnavailable(SensorInfo info)',
  ),
];
