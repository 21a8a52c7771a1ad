import type { InstallWording } from './wording.ts';

type Code = keyof InstallWording;

/** A cause of failure or a note from the installer, as plain data that a host can word in any language. */
export interface Diagnostic {
  readonly code: Code;
  readonly values: readonly Value[];
}

type Value = string | number | Diagnostic | readonly Value[];

/** Wherever a sentence takes text, it may be given another diagnostic, which is worded first. */
type Given<Parameter> = Parameter extends string
  ? string | Diagnostic
  : Parameter extends readonly unknown[]
    ? { readonly [Index in keyof Parameter]: Given<Parameter[Index]> }
    : Parameter;

export function diagnostic<Name extends Code>(
  code: Name,
  ...values: Given<Parameters<InstallWording[Name]>>
): Diagnostic {
  return { code, values: values as readonly Value[] };
}

export function wordDiagnostic({ code, values }: Diagnostic, wording: InstallWording): string {
  const resolve = (value: Value): unknown => {
    if (typeof value !== 'object') return value;
    return 'code' in value ? wordDiagnostic(value, wording) : value.map(resolve);
  };
  return (wording[code] as (...values: unknown[]) => string)(...values.map(resolve));
}
