/**
 * An `invokedynamic` is a static call into a class that is generated for it. That class's name says which class file
 * and constant it comes from, so a stored state finds it again as it finds any other class.
 */
import { type ClassFile, parseClassFile } from '../classfile/class-file.ts';
import type { ConstantPool, MemberRef } from '../classfile/constant-pool.ts';
import { dotted } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { Machine } from '../machine.ts';
import type { JavaClass } from './java-class.ts';
import { defineSuiteClass } from './suite-classes.ts';

export interface CallSite {
  /** The static method that the instruction calls, which the generated class must have. */
  readonly entry: MemberRef;
  /** The name that the instruction gives, such as that of the method which a lambda implements. */
  readonly name: string;
  readonly bootstrap: MemberRef;
  /** The bootstrap method's arguments, as indexes into `pool`. */
  readonly args: readonly number[];
  readonly pool: ConstantPool;
  readonly bootstrapMethods: ClassFile['bootstrapMethods'];
}

/** Returns `null` for a bootstrap method that it does not know. */
export type CallSiteGenerator = (site: CallSite) => ClassFile | null;

/** @param index Of the instruction's operand, in the pool of the class `host`. */
export function callSiteMethod(host: string, index: number, descriptor: string): MemberRef {
  return { className: `${host}$$Lambda$${index}`, name: '$call', descriptor };
}

/** Returns `null` if the name is not that of a call site. */
export function defineCallSite(machine: Machine, className: string): JavaClass | null {
  const [, host, index] = /^(.+)\$\$Lambda\$([1-9]\d*)$/.exec(className) ?? [];
  const bytes = host && machine.system.archive.readClass(host);
  if (!bytes) return null;
  const { pool, bootstrapMethods } = parseClassFile(bytes);
  const site = pool.callSite(Number(index));
  const { handle = 0, args } = bootstrapMethods[site.bootstrap] ?? {};
  const bootstrap = pool.methodHandle(handle);
  const entry = callSiteMethod(host, Number(index), site.descriptor);
  const file = machine.library.generateCallSite?.({ entry, name: site.name, bootstrap, args, pool, bootstrapMethods });
  if (!file) {
    const member = `${bootstrap.className}.${bootstrap.name}${bootstrap.descriptor}`;
    throw new LinkError('NoClassDefFoundError', dotted(bootstrap.className), member);
  }
  return Object.assign(defineSuiteClass(machine, file), { isCallSite: true });
}
