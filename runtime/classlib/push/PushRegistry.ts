import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import { declaredMidlets } from '../../kernel/midlet-list.ts';
import {
  MAX_FILTER_LENGTH,
  PUSH_CONNECTION,
  PUSH_LIMIT,
  type PushRecord,
  type Registration,
} from '../../kernel/push.ts';
import { portOf } from '../../kernel/sms.ts';
import type { PushSystem } from '../../system/push-system.ts';
import { checkArgument } from '../cldc/checks.ts';
import { checkedName } from '../midp/io/Connector.ts';
import { ioException } from '../midp/io/connection-streams.ts';

/** JSR-120's filter is a phone number with wildcards. */
const FILTER = /^\+?[\d*?]+$/;
const MAX_PORT = 0xffff;

const registry = (): PushSystem => currentMachine().system.push;

function change(changes: Partial<PushRecord>): void {
  const { state } = registry();
  state.record = { ...state.record, ...changes };
}

function checkedMidlet(className: string | null): string {
  const midlet = declaredMidlets(registry().attributes).find((each) => each.className === className);
  if (!midlet) throw exception('ClassNotFoundException', `${className} is not a MIDlet of this suite`);
  return midlet.className;
}

/** `null` for a connection that cannot be registered. */
function pushPortOf(connection: string | null): number | null {
  return connection !== null && PUSH_CONNECTION.test(connection) ? portOf(connection) : null;
}

function registrationOf(connection: string | null): Registration | undefined {
  return registry().registrations.find((each) => portOf(each.connection) === pushPortOf(connection));
}

function isReserved(connection: string | null): boolean {
  return registry().state.reservedPorts.some((port) => port === pushPortOf(connection));
}

function registerConnection(name: string | null, className: string | null, filter: string | null): void {
  const { system } = currentMachine();
  const connection = checkedName(name);
  checkArgument(filter !== null, 'The filter is null');
  const midlet = checkedMidlet(className);
  if (!/^sms:/i.test(connection) || !system.profile.apis.includes('messaging')) {
    system.suite.denied(connection);
    throw exception('ConnectionNotFoundException', `${connection} cannot launch a MIDlet on this handset`);
  }
  const port = pushPortOf(connection);
  checkArgument(port !== null && port <= MAX_PORT, `${connection} is not a port to listen on`);
  checkArgument(filter.length <= MAX_FILTER_LENGTH && FILTER.test(filter), 'The filter is not a phone number');
  if (registrationOf(connection) || isReserved(connection)) throw ioException(`${connection} is already registered`);
  const { connections } = registry().state.record;
  if (connections.length >= PUSH_LIMIT) throw ioException(`A suite can register ${PUSH_LIMIT} connections`);
  change({ connections: [...connections, { connection, midlet, filter }] });
}

/** Only a connection that was registered at run time can be removed. */
function unregisterConnection(connection: string | null): boolean {
  if (isReserved(connection)) throw exception('SecurityException', `Another suite has registered ${connection}`);
  const { connections } = registry().state.record;
  const others = connections.filter((each) => portOf(each.connection) !== pushPortOf(connection));
  if (others.length === connections.length) return false;
  change({ connections: others });
  return true;
}

function listConnections(onlyAvailable: boolean): string[] {
  const { registrations, state } = registry();
  const hasInput = (connection: string) => state.record.messages.some(({ sms }) => sms.port === portOf(connection));
  return registrations.map(({ connection }) => connection).filter((each) => !onlyAvailable || hasInput(each));
}

/** The specification has no way to cancel an alarm. Suites do it with the time 0, which Sun's implementation allowed. */
function registerAlarm(className: string | null, time: bigint): bigint {
  const midlet = checkedMidlet(className);
  const { alarms } = registry().state.record;
  const others = alarms.filter((alarm) => alarm.midlet !== midlet);
  const date = Math.min(Number(time), Number.MAX_SAFE_INTEGER);
  change({ alarms: date > 0 ? [...others, { midlet, date }] : others });
  return BigInt(Math.trunc(alarms.find((alarm) => alarm.midlet === midlet)?.date ?? 0));
}

export const pushRegistryClass = javaClass('javax/microedition/io/PushRegistry').methods({
  'static void registerConnection(String? connection, String? midlet, String? filter) throws ClassNotFoundException, IOException':
    registerConnection,
  'static boolean unregisterConnection(String? connection)': unregisterConnection,
  'static String[] listConnections(boolean available)': listConnections,
  'static String? getMIDlet(String? connection)': (connection) => registrationOf(connection)?.midlet ?? null,
  'static String? getFilter(String? connection)': (connection) => registrationOf(connection)?.filter ?? null,
  'static long registerAlarm(String? midlet, long time) throws ClassNotFoundException, ConnectionNotFoundException':
    registerAlarm,
});
