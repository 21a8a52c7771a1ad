import { post } from '../../api/core/events.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke, isInstance, spendOnElements } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { AXES, nextSampleAt } from './accelerometer.ts';
import { conditionInUrl } from './conditions.ts';
import { newData, type Sample, takeSample } from './Data.ts';
import { type ChannelInfo, inScaleOf } from './SensorInfo.ts';

const ALL_EXTRAS = { timestamp: true, uncertainty: true, validity: true };

export interface Channel extends JavaObject {
  connection: JavaObject & { isOpen: boolean };
  channelInfo: ChannelInfo;
  watches: Watch[];
}

/** A condition that is tested at each sample, until it is met or removed. */
interface Watch {
  readonly channel: Channel;
  readonly listener: JavaObject;
  readonly condition: JavaObject;
}

export function checkOpen({ isOpen }: Channel['connection']): void {
  if (!isOpen) throw exception('IllegalStateException', 'The connection is closed');
}

function isActive(watch: Watch): boolean {
  return watch.channel.connection.isOpen && watch.channel.watches.includes(watch);
}

function testAtNextSample(watch: Watch): void {
  post(test, watch, nextSampleAt() - currentMachine().clock.now);
}

const test = continuation('SensorChannel.test', (watch: Watch): Flow<void> => {
  if (!isActive(watch)) return;
  const { channelInfo } = watch.channel;
  const sample = takeSample();
  const value = inScaleOf(channelInfo, sample.axes[channelInfo.axis]);
  const isMet = invoke('javax/microedition/sensor/Condition', watch.condition, 'boolean isMet(double)', value);
  return after(isMet, report, { watch, sample });
});

const report = continuation(
  'SensorChannel.report',
  ({ watch, sample }: { watch: Watch; sample: Sample }, isMet: boolean): Flow<void> => {
    if (!isActive(watch)) return;
    if (!isMet) return testAtNextSample(watch);
    const { channel, listener, condition } = watch;
    remove(channel, (each) => each === watch);
    return invoke(
      'javax/microedition/sensor/ConditionListener',
      listener,
      'void conditionMet(SensorConnection, Data, Condition)',
      channel.connection,
      newData(channel.channelInfo, [sample], ALL_EXTRAS),
      condition,
    );
  },
);

function remove(self: Channel, isUnwanted: (watch: Watch) => boolean): void {
  checkOpen(self.connection);
  spendOnElements(self.watches.length);
  self.watches = self.watches.filter((watch) => !isUnwanted(watch));
}

const channel = javaClass<Channel>('jamjar/SensorChannel', { implements: ['Channel'] })
  .state({ connection: null, channelInfo: null, watches: null })
  .methods({
    'void addCondition(ConditionListener listener, Condition condition)': (self, listener, condition) => {
      checkArgument(!isInstance(condition, 'javax/microedition/sensor/ObjectCondition'), 'The data is numeric');
      checkOpen(self.connection);
      spendOnElements(self.watches.length);
      if (self.watches.some((watch) => watch.listener === listener && watch.condition === condition)) return;
      const watch = { channel: self, listener, condition };
      testAtNextSample(watch);
      self.watches.push(watch);
    },
    'ChannelInfo getChannelInfo()': (self) => self.channelInfo,
    'Condition[] getConditions(ConditionListener listener)': (self, listener) =>
      self.watches.filter((watch) => watch.listener === listener).map(({ condition }) => condition),
    'String getChannelUrl()': ({ channelInfo, watches }) => {
      const texts = watches.flatMap(({ condition }) => conditionInUrl(condition, inScaleOf(channelInfo, 100)) ?? []);
      return [`channel=${AXES[channelInfo.axis]}`, ...new Set(texts)].join('&');
    },
    'void removeAllConditions()': (self) => remove(self, () => true),
    'void removeCondition(ConditionListener listener, Condition condition)': (self, listener, condition) =>
      remove(self, (watch) => watch.listener === listener && watch.condition === condition),
    'void removeConditionListener(ConditionListener listener)': (self, listener) =>
      remove(self, (watch) => watch.listener === listener),
  });

export const channelClasses = [
  channel,
  javaInterface('javax/microedition/sensor/Channel').abstract(...channel.fullSignatures.values()),
  javaInterface('javax/microedition/sensor/ConditionListener').abstract(
    'void conditionMet(SensorConnection sensor, Data data, Condition condition)',
  ),
];
