import type { Kind } from '../classfile/descriptors.ts';

/** A value as JavaScript. */
export interface Operand {
  /** For a long, its low word. */
  readonly code: string;
  readonly high: string;
  /** For a long that is known to fit in fewer than 64 bits, how many. The sign is one of them. */
  readonly bits?: number;
}

export const fitsIn = (limit: number, { bits = 64 }: Operand): boolean => bits <= limit;

/** An instruction that computes a value from others and touches nothing else. */
export interface Operator {
  readonly operands: readonly Kind[];
  readonly result: Kind;
  /** A long result is its two words, computed in that order. The second may refer to the first as `low`. */
  readonly write: (a: Operand, b: Operand) => string | readonly [low: string, high: string];
  /** Whether a second operand of zero is an `ArithmeticException`. */
  readonly divides?: boolean;
  /** Whether the text names an operand twice, so that operands must be variables or constants. */
  readonly repeats?: boolean;
  /** The `bits` of a long result. */
  readonly bits?: (a: Operand, b: Operand) => number | undefined;
  /** For a comparison of floats or doubles, its result if either is NaN. */
  readonly unordered?: -1 | 1;
}

type Write = Operator['write'];

const unary = (from: Kind, result: Kind, write: Write): Operator => ({ operands: [from], result, write });
const binary = (kind: Kind, write: Write): Operator => ({ operands: [kind, kind], result: kind, write });
const dividing = (operator: Operator): Operator => ({ ...operator, divides: true, repeats: true });

const int = (symbol: string): Operator => binary('I', (a, b) => `(${a.code}${symbol}${b.code}|0)`);
const bitwise = (symbol: string): Operator => binary('I', (a, b) => `(${a.code}${symbol}${b.code})`);
const float = (symbol: string): Operator => binary('F', (a, b) => `fround(${a.code}${symbol}${b.code})`);
const double = (symbol: string): Operator => binary('D', (a, b) => `(${a.code}${symbol}${b.code})`);
const longBitwise = (symbol: string): Operator =>
  binary('J', (a, b) => [`${a.code}${symbol}${b.code}`, `${a.high}${symbol}${b.high}`]);

/** Calls a function of `long-math.ts`. */
const viaHigh = (name: string, ...args: string[]): [string, string] => [`${name}(${args})`, 'HIGH[0]'];
const longCall = (name: string): Operator => binary('J', (a, b) => viaHigh(name, a.code, a.high, b.code, b.high));
/** Shifts by a constant from 1 to 31, the usual kind, need no call. */
const SHORT_SHIFTS = {
  shiftLeft: ({ code, high }: Operand, n: number) => [`${code}<<${n}`, `${high}<<${n}|${code}>>>${32 - n}`] as const,
  shiftRight: ({ code, high }: Operand, n: number) => [`${code}>>>${n}|${high}<<${32 - n}`, `${high}>>${n}`] as const,
  shiftRightUnsigned: ({ code, high }: Operand, n: number) =>
    [`${code}>>>${n}|${high}<<${32 - n}`, `${high}>>>${n}`] as const,
};
const shortCount = ({ code }: Operand): number => (Number(code) >= 1 && Number(code) <= 31 ? Number(code) : 0);
const longShift = (name: keyof typeof SHORT_SHIFTS): Operator => ({
  operands: ['J', 'I'],
  result: 'J',
  write(a, b) {
    const count = shortCount(b);
    return count ? SHORT_SHIFTS[name](a, count) : viaHigh(name, a.code, a.high, b.code);
  },
});
const longShiftLeft: Operator = {
  ...longShift('shiftLeft'),
  bits: (a, b) => (a.bits && shortCount(b) ? a.bits + shortCount(b) : undefined),
};

const below = (a: string, b: string): string => `(${a}>>>0<${b}>>>0?1:0)`;
const longAdd = binary('J', (a, b) => [`${a.code}+${b.code}|0`, `${a.high}+${b.high}+${below('low', a.code)}|0`]);
const longSubtract = binary('J', (a, b) => [`${a.code}-${b.code}|0`, `${a.high}-${b.high}-${below(a.code, b.code)}|0`]);
const longMultiply = binary('J', (a, b) =>
  fitsIn(32, a) && fitsIn(32, b) ? viaHigh('multiplyInts', a.code, b.code) : longCall('multiply').write(a, b),
);

const compare = (kind: Kind, write: Write): Operator => ({ operands: [kind, kind], result: 'I', write, repeats: true });
const compareLow = (kind: Kind): Operator => ({
  ...compare(kind, ({ code: a }, { code: b }) => `(${a}>${b}?1:${a}===${b}?0:-1)`),
  unordered: -1,
});
const compareHigh = (kind: Kind): Operator => ({
  ...compare(kind, ({ code: a }, { code: b }) => `(${a}<${b}?-1:${a}===${b}?0:1)`),
  unordered: 1,
});

/** The opcode after `lxor`, which is not an operator. */
const IINC = null;

/** The operators that the compiler knows individually. */
export const LONG_OPERATORS = {
  fromInt: { ...unary('I', 'J', (a) => [a.code, 'low>>31']), bits: () => 32 },
  toInt: unary('J', 'I', (a) => `(${a.code})`),
  multiply: longMultiply,
  divide: dividing(longCall('divide')),
  shiftRight: longShift('shiftRight'),
};

/** Opcodes 96 (`iadd`) to 152 (`dcmpg`). */
// biome-ignore format: a row holds one operation for each of its types.
export const OPERATORS: readonly (Operator | null)[] = [
  int('+'), longAdd, float('+'), double('+'),
  int('-'), longSubtract, float('-'), double('-'),
  binary('I', (a, b) => `imul(${a.code},${b.code})`), longMultiply, float('*'), double('*'),
  dividing(int('/')), LONG_OPERATORS.divide, float('/'), double('/'),
  dividing(int('%')), dividing(longCall('remainder')), float('%'), double('%'),
  unary('I', 'I', (a) => `(0-${a.code}|0)`),
  unary('J', 'J', (a) => [`0-${a.code}|0`, `~${a.high}+(low===0?1:0)|0`]),
  unary('F', 'F', (a) => `(-${a.code})`),
  unary('D', 'D', (a) => `(-${a.code})`),
  bitwise('<<'), longShiftLeft,
  bitwise('>>'), LONG_OPERATORS.shiftRight,
  int('>>>'), longShift('shiftRightUnsigned'),
  ...['&', '|', '^'].flatMap((symbol) => [bitwise(symbol), longBitwise(symbol)]),
  IINC,
  LONG_OPERATORS.fromInt,
  unary('I', 'F', (a) => `fround(${a.code})`),
  unary('I', 'D', (a) => `(${a.code})`),
  LONG_OPERATORS.toInt,
  unary('J', 'F', (a) => `longToFloat(${a.code},${a.high})`),
  unary('J', 'D', (a) => `longToDouble(${a.code},${a.high})`),
  unary('F', 'I', (a) => `doubleToInt(${a.code})`),
  unary('F', 'J', (a) => viaHigh('doubleToLong', a.code)),
  unary('F', 'D', (a) => `(${a.code})`),
  unary('D', 'I', (a) => `doubleToInt(${a.code})`),
  unary('D', 'J', (a) => viaHigh('doubleToLong', a.code)),
  unary('D', 'F', (a) => `fround(${a.code})`),
  unary('I', 'I', (a) => `(${a.code}<<24>>24)`),
  unary('I', 'I', (a) => `(${a.code}&65535)`),
  unary('I', 'I', (a) => `(${a.code}<<16>>16)`),
  compare(
    'J',
    (a, b) => `(${a.high}===${b.high}?${a.code}===${b.code}?0:${below(a.code, b.code)}?-1:1:${a.high}<${b.high}?-1:1)`,
  ),
  compareLow('F'), compareHigh('F'), compareLow('D'), compareHigh('D'),
];
