/** JSR-256 on a phone with no sensors: every search comes back empty, so nothing ever implements these interfaces. */
import { type Declaration, javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { checkArgument } from '../cldc/checks.ts';

const PACKAGE = 'javax/microedition/sensor';
const CONTEXT_TYPES = ['ambient', 'device', 'user', 'vehicle'];

function declare(name: string, parents: string[], ...signatures: string[]): Declaration {
  return javaInterface(`${PACKAGE}/${name}`, { implements: parents }).abstract(...signatures);
}

export const sensorClasses = [
  javaClass(`${PACKAGE}/SensorManager`, { modifier: 'final' }).methods({
    'static SensorInfo[] findSensors(String? quantity, String? contextType)': (_, context) => {
      checkArgument(context === null || CONTEXT_TYPES.includes(context), `${context} is not a context type`);
      return [];
    },
    'static SensorInfo[] findSensors(String url)': (address) => {
      checkArgument(/^sensor:./.test(address), `${address} is not the address of a sensor`);
      return [];
    },
    'static void addSensorListener(SensorListener listener, SensorInfo info)': () =>
      checkArgument(false, 'There is no such sensor'),
    'static void addSensorListener(SensorListener listener, String quantity)': () => {},
    'static void removeSensorListener(SensorListener listener)': () => {},
  }),
  declare('SensorListener', [], 'void sensorAvailable(SensorInfo info)', 'void sensorUnavailable(SensorInfo info)'),
  declare('DataListener', [], 'void dataReceived(SensorConnection sensor, Data[] data, boolean isDataLost)'),
  declare(
    'DataAndErrorListener',
    ['DataListener'],
    'void errorReceived(SensorConnection sensor, int errorCode, long timestamp)',
  ),
  declare('ConditionListener', [], 'void conditionMet(SensorConnection sensor, Data data, Condition condition)'),
  declare('Condition', [], 'boolean isMet(double doubleValue)', 'boolean isMet(Object? value)'),
  declare('SensorInfo', [], 'ChannelInfo[] getChannelInfos()', 'String getQuantity()', 'String getUrl()'),
  declare('ChannelInfo', [], 'int getDataType()', 'String getName()'),
  declare('Data', [], 'ChannelInfo getChannelInfo()', 'double[] getDoubleValues()', 'int[] getIntValues()'),
  declare(
    'SensorConnection',
    ['Connection'],
    'Data[] getData(int bufferSize) throws IOException',
    'SensorInfo getSensorInfo()',
    'int getState()',
    'void setDataListener(DataListener listener, int bufferSize)',
    'void removeDataListener()',
  ),
];
