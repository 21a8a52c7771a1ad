import { javaException } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { intConstants } from './fields.ts';

const REASONS = {
  FEATURE_NOT_SUPPORTED: 0,
  GENERAL_ERROR: 1,
  LIST_CLOSED: 2,
  LIST_NOT_ACCESSIBLE: 3,
  MAX_CATEGORIES_EXCEEDED: 4,
  UNSUPPORTED_VERSION: 5,
  UPDATE_ERROR: 6,
};

/** `code` is a reason or a field. */
type CodedException = JavaObject & { message: unknown; code: number };

export function pimException(message: string, reason: keyof typeof REASONS = 'GENERAL_ERROR'): JavaObject {
  return Object.assign(exception('javax/microedition/pim/PIMException', message), { code: REASONS[reason] });
}

export function fieldException(kind: 'Empty' | 'Full', field: number): JavaObject {
  const message = `Field ${field} is ${kind.toLowerCase()}`;
  return Object.assign(exception(`javax/microedition/pim/Field${kind}Exception`, message), { code: field });
}

function construct(self: CodedException, message: string | null, code: number): void {
  Object.assign(self, { message, code });
}

export const exceptionClasses = [
  javaException<CodedException>('javax/microedition/pim/PIMException', 'Exception')
    .constants(intConstants(REASONS))
    .state({ code: REASONS.GENERAL_ERROR })
    .methods({ 'new(String? detailMessage, int reason)': construct, 'int getReason()': (self) => self.code }),
  ...['FieldEmpty', 'FieldFull', 'UnsupportedField'].map((name) =>
    javaException<CodedException>(`javax/microedition/pim/${name}Exception`, 'RuntimeException')
      .state({ code: -1 })
      .methods({ 'new(String? detailMessage, int field)': construct, 'int getField()': (self) => self.code }),
  ),
];
