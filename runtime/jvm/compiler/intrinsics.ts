/** Inline expressions for the library methods that games call in their inner loops. They must match those methods. */

export interface Intrinsic {
  /** The operands are variables or constants, the receiver first. `owner` is the link to the method's class. */
  readonly write: (operands: readonly string[]) => string;
  /** The condition for using the expression. Otherwise the method is called, and handles errors, locks and subclasses. */
  readonly guard?: (operands: readonly string[], owner: string) => string;
}

export const INTRINSICS: ReadonlyMap<string, Intrinsic> = new Map(
  Object.entries<Intrinsic>({
    'java.lang.Math.abs(I)I': { write: ([a]) => `(${a}<0?0-${a}|0:${a})` },
    'java.lang.Math.min(II)I': { write: ([a, b]) => `(${a}<${b}?${a}:${b})` },
    'java.lang.Math.max(II)I': { write: ([a, b]) => `(${a}>${b}?${a}:${b})` },
    'java.lang.Math.sqrt(D)D': { write: ([a]) => `sqrt(${a})` },
    'java.lang.Integer.intValue()I': {
      guard: ([self], owner) => `${self}.javaClass===${owner}`,
      write: ([self]) => `${self}.value`,
    },
    'java.lang.String.length()I': { write: ([self]) => `${self}.value.length` },
    'java.lang.String.charAt(I)C': {
      guard: ([self, index]) => `${index}>>>0<${self}.value.length`,
      write: ([self, index]) => `${self}.value.charCodeAt(${index})`,
    },
    'java.util.Vector.size()I': {
      guard: ([self], owner) => `${self}.javaClass===${owner}`,
      write: ([self]) => `${self}.elementCount`,
    },
    'java.util.Vector.elementAt(I)Ljava/lang/Object;': {
      guard: ([self, index], owner) =>
        `${self}.javaClass===${owner}&&(${self}.monitor===null||!${self}.monitor.owner)&&${index}>>>0<${self}.elementCount`,
      write: ([self, index]) => `${self}.elementData[${index}]`,
    },
  }),
);
