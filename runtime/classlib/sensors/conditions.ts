import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import { checkArgument, isExactly } from '../cldc/checks.ts';
import { formatDouble } from '../cldc/lang/decimal-text.ts';

const OPERATORS = new Map<string, (value: number, limit: number) => boolean>([
  ['eq', (value, limit) => value === limit],
  ['gt', (value, limit) => value > limit],
  ['ge', (value, limit) => value >= limit],
  ['lt', (value, limit) => value < limit],
  ['le', (value, limit) => value <= limit],
]);

interface LimitCondition extends JavaObject {
  limit: number;
  operator: string;
}

interface RangeCondition extends JavaObject {
  lowerLimit: number;
  lowerOp: string;
  upperLimit: number;
  upperOp: string;
}

function compare(value: number, operator: string, limit: number): boolean {
  return OPERATORS.get(operator)?.(value, limit) ?? false;
}

/** A condition as a push URL has it, with its limits divided by `divisor`. A suite's own kind has no such form. */
export function conditionInUrl(condition: JavaObject, divisor: number): string | null {
  const text = (limit: number): string => formatDouble(limit / divisor);
  if (isExactly<LimitCondition>(condition, 'javax/microedition/sensor/LimitCondition')) {
    return `limit=${text(condition.limit)}&op=${condition.operator}`;
  }
  if (!isExactly<RangeCondition>(condition, 'javax/microedition/sensor/RangeCondition')) return null;
  const { lowerLimit, lowerOp, upperLimit, upperOp } = condition;
  return `lowerLimit=${text(lowerLimit)}&lowerOp=${lowerOp}&upperLimit=${text(upperLimit)}&upperOp=${upperOp}`;
}

const CONDITION = { modifier: 'final', implements: ['Condition'] } as const;

export const conditionClasses = [
  javaInterface('javax/microedition/sensor/Condition')
    .constants({
      'String OP_EQUALS': 'eq',
      'String OP_GREATER_THAN': 'gt',
      'String OP_GREATER_THAN_OR_EQUALS': 'ge',
      'String OP_LESS_THAN': 'lt',
      'String OP_LESS_THAN_OR_EQUALS': 'le',
    })
    .abstract('boolean isMet(double doubleValue)', 'boolean isMet(Object? value)'),
  javaClass<LimitCondition>('javax/microedition/sensor/LimitCondition', CONDITION)
    .state({ limit: 0, operator: '' })
    .methods({
      'new(double limit, String operator)': (self, limit, operator) => {
        checkArgument(OPERATORS.has(operator), `${operator} is not an operator`);
        Object.assign(self, { limit, operator });
      },
      'final double getLimit()': (self) => self.limit,
      'final String getOperator()': (self) => self.operator,
      'boolean isMet(double value)': (self, value) => compare(value, self.operator, self.limit),
      'boolean isMet(Object? value)': () => false,
    }),
  javaClass<RangeCondition>('javax/microedition/sensor/RangeCondition', CONDITION)
    .state({ lowerLimit: 0, lowerOp: '', upperLimit: 0, upperOp: '' })
    .methods({
      'new(double lowerLimit, String lowerOp, double upperLimit, String upperOp)': (
        self,
        lowerLimit,
        lowerOp,
        upperLimit,
        upperOp,
      ) => {
        checkArgument(['gt', 'ge'].includes(lowerOp) && ['lt', 'le'].includes(upperOp), 'An operator is not valid');
        const isEmpty = !compare(upperLimit, lowerOp, lowerLimit) || !compare(lowerLimit, upperOp, upperLimit);
        checkArgument(!isEmpty, 'The range is empty');
        Object.assign(self, { lowerLimit, lowerOp, upperLimit, upperOp });
      },
      'final double getLowerLimit()': (self) => self.lowerLimit,
      'final String getLowerOp()': (self) => self.lowerOp,
      'final double getUpperLimit()': (self) => self.upperLimit,
      'final String getUpperOp()': (self) => self.upperOp,
      'boolean isMet(double doubleValue)': (self, value) =>
        compare(value, self.lowerOp, self.lowerLimit) && compare(value, self.upperOp, self.upperLimit),
      'boolean isMet(Object? value)': () => false,
    }),
  javaClass<JavaObject & { wanted: Reference }>('javax/microedition/sensor/ObjectCondition', CONDITION)
    .state({ wanted: null })
    .methods({
      'new(Object limit)': (self, limit) => {
        self.wanted = limit;
      },
      'final Object getLimit()': (self) => self.wanted,
      'boolean isMet(double value)': () => false,
      'boolean isMet(Object? value)': (self, value) => invoke('Object', self.wanted, 'boolean equals(Object?)', value),
    }),
];
