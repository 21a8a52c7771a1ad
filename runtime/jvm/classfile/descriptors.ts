import { LinkError } from './link-error.ts';

/** How the machine computes with a value: as an int, long, float, double or reference. */
export type Kind = 'I' | 'J' | 'F' | 'D' | 'A';

export interface MethodType {
  readonly parameters: readonly Kind[];
  /** `null` is `void`. */
  readonly result: Kind | null;
}

const FIELD_TYPE = /\[*(?:[ZBCSIJFD]|L[^;]+;)/y;

export function kindOf(descriptor: string): Kind {
  const first = descriptor[0];
  if (first === 'L' || first === '[') return 'A';
  return first === 'J' || first === 'F' || first === 'D' ? first : 'I';
}

export function parseMethodDescriptor(descriptor: string): MethodType {
  const { parameters, result } = splitMethodDescriptor(descriptor);
  return { parameters: parameters.map(kindOf), result: result === 'V' ? null : kindOf(result) };
}

/** The descriptors of a method's parameters, and of its result. */
export function splitMethodDescriptor(descriptor: string): { parameters: string[]; result: string } {
  let position = 1;
  const next = (): string => {
    FIELD_TYPE.lastIndex = position;
    const type = descriptor[0] === '(' && FIELD_TYPE.exec(descriptor)?.[0];
    if (!type) throw new LinkError('ClassFormatError', `Malformed descriptor ${descriptor}`);
    position += type.length;
    return type;
  };
  const parameters: string[] = [];
  while (descriptor[position] !== ')') parameters.push(next());
  return { parameters, result: descriptor[++position] === 'V' ? 'V' : next() };
}

/** The name of the class that a descriptor of a reference stands for. */
export function classNameOf(descriptor: string): string {
  return descriptor.startsWith('L') ? descriptor.slice(1, -1) : descriptor;
}

/** `java/lang/String` as Java prints it. */
export function dotted(internalName: string): string {
  return internalName.replaceAll('/', '.');
}
