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
    'static SensorInfo[] findSensors(String?, String?)': (_, context) => {
      checkArgument(context === null || CONTEXT_TYPES.includes(context), `${context} is not a context type`);
      return [];
    },
    'static SensorInfo[] findSensors(String)': (address) => {
      checkArgument(/^sensor:./.test(address), `${address} is not the address of a sensor`);
      return [];
    },
    'static void addSensorListener(SensorListener, SensorInfo)': () => checkArgument(false, 'There is no such sensor'),
    'static void addSensorListener(SensorListener, String)': () => {},
    'static void removeSensorListener(SensorListener)': () => {},
  }),
  declare('SensorListener', [], 'void sensorAvailable(SensorInfo)', 'void sensorUnavailable(SensorInfo)'),
  declare('DataListener', [], 'void dataReceived(SensorConnection, Data[], boolean)'),
  declare('DataAndErrorListener', ['DataListener'], 'void errorReceived(SensorConnection, int, long)'),
  declare('ConditionListener', [], 'void conditionMet(SensorConnection, Data, Condition)'),
  declare('Condition', [], 'boolean isMet(double)', 'boolean isMet(Object?)'),
  declare('SensorInfo', [], 'ChannelInfo[] getChannelInfos()', 'String getQuantity()', 'String getUrl()'),
  declare('ChannelInfo', [], 'int getDataType()', 'String getName()'),
  declare('Data', [], 'ChannelInfo getChannelInfo()', 'double[] getDoubleValues()', 'int[] getIntValues()'),
  declare(
    'SensorConnection',
    ['Connection'],
    'Data[] getData(int)',
    'SensorInfo getSensorInfo()',
    'int getState()',
    'void setDataListener(DataListener, int)',
    'void removeDataListener()',
  ),
];
