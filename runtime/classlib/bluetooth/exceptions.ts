import { javaClass, javaException } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';

const STATE = 'javax/bluetooth/BluetoothStateException';
const REGISTRATION = 'javax/bluetooth/ServiceRegistrationException';
const CONNECTION = 'javax/bluetooth/BluetoothConnectionException';

export const REFUSAL = {
  UNKNOWN_PSM: 1,
  SECURITY_BLOCK: 2,
  NO_RESOURCES: 3,
  FAILED_NOINFO: 4,
  TIMEOUT: 5,
  UNACCEPTABLE_PARAMS: 6,
};

interface ConnectionException extends JavaObject {
  message: unknown;
  reason: number;
}

/** `{ NAME: 1 }` as a declaration's constants. */
export function intConstants(values: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`int ${name}`, value]));
}

export const stateException = (message: string): JavaObject => exception(STATE, message);
export const registrationException = (message: string): JavaObject => exception(REGISTRATION, message);
export const interruption = (): JavaObject => exception('InterruptedIOException', 'The connection was closed');

export function connectionException(reason: number, message: string): JavaObject {
  return Object.assign(exception(CONNECTION, message), { reason });
}

function construct(self: ConnectionException, reason: number, message: string | null = null): void {
  checkArgument(Object.values(REFUSAL).includes(reason), `${reason} is not a status`);
  Object.assign(self, { reason, message });
}

export const exceptionClasses = [
  javaException(STATE, 'IOException'),
  javaException(REGISTRATION, 'IOException'),
  javaClass<ConnectionException>(CONNECTION, { extends: 'IOException' })
    .constants(intConstants(REFUSAL))
    .state({ reason: 0 })
    .methods({
      'new(int error)': construct,
      'new(int error, String? msg)': construct,
      'int getStatus()': (self) => self.reason,
    }),
];
