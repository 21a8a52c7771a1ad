/** The accelerometer cannot be controlled, so nothing implements these. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const CONTROL = { implements: ['Control'] };

export const controlInterfaces = [
  javaInterface('javax/microedition/sensor/control/Control').abstract('void execute()', 'String getName()'),
  javaInterface('javax/microedition/sensor/control/Controllable').abstract(
    'Control getControl(String name)',
    'Control[] getControls()',
  ),
  javaInterface('javax/microedition/sensor/control/StartControl', CONTROL),
  javaInterface('javax/microedition/sensor/control/StopControl', CONTROL),
  javaInterface('javax/microedition/sensor/control/SampleRateControl', CONTROL).abstract(
    'float getSampleRate()',
    'float[] getSampleRates()',
    'void setSampleRate(float sampleRate)',
  ),
  javaInterface('javax/microedition/sensor/control/MeasurementRangeControl', CONTROL).abstract(
    'MeasurementRange getMeasurementRange(ChannelInfo channelInfo)',
    'void setMeasurementRange(ChannelInfo channelInfo, MeasurementRange measurementRange)',
  ),
];
