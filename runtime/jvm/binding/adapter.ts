import { Pending } from '../../api/core/flow.ts';
import { toBigInt } from '../compiler/long-math.ts';
import { evaluate } from '../evaluate.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method, Routine } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import { PRIMITIVE_ARRAYS, type PrimitiveDescriptor } from '../memory/primitive-arrays.ts';
import { isPrimitive, signatureOf } from './bridge.ts';
import type { Declaration } from './declaration.ts';
import type { Signature, TypeName } from './signature.ts';
import { whenUnlocked, whileLocked } from './synchronized.ts';
import { checkClass, classRequiredBy } from './type-checks.ts';

/**
 * Generates the routine through which compiled code calls a library method. The most common conversions are inlined,
 * and the bridge does the rest. All of the generated text comes from the library's own declarations.
 */
export function buildAdapter(machine: Machine, method: Method): Routine {
  const { bridge, executor, allocator, system } = machine;
  const signature = signatureOf(method);
  const declaration = method.owner.declaration as Declaration;
  const body = method.body.kind === 'library' && method.body.implementation;
  const classes: JavaClass[] = [];
  const checkOf = (name: string, required: JavaClass | null): string => {
    if (!required) return `if (typeof ${name} !== 'object') checkClass(machine, ${name}, null);`;
    const type = `class${classes.push(required) - 1}`;
    const isExact =
      required.isArray && !required.component
        ? `${name} instanceof ${viewNameOf(required)}`
        : `${name}?.javaClass === ${type}`;
    return `if (!(${isExact})) checkClass(machine, ${name}, ${type});`;
  };
  const parameters = signature.parameters.map((type, index) => convertParameter(machine, type, `p${index}`));
  const checks = signature.parameters.map(({ name }, index) =>
    isPrimitive(name) ? '' : checkOf(`p${index}`, classRequiredBy(machine, name)),
  );
  if (!signature.isStatic) checks.push(checkOf('self', method.owner));
  if (grows(method)) checks.push('machine.collector.noteGrowth();');
  const names = ['room', ...(signature.isStatic ? [] : ['self']), ...parameters.flatMap(({ names }) => names)];
  const args = parameters.map(({ value }) => value);
  const failed = method.type.result === 'A' ? 'null' : '0';
  const deferIf = (condition: string, flow: string): string =>
    `if (${condition}) { executor.defer(${flow}, method); return ${failed}; }`;
  const retry = declaration.retries.get(signature.text);
  const isLockedOut = 'self.monitor !== null && self.monitor.owner && self.monitor.owner !== machine.scheduler.current';
  const conversion = `
    ${body === 'forward' ? '' : deferIf('result instanceof Pending', retry ? 'whileLocked(self, result)' : 'result')}
    result = ${convertResult(signature.result, declaration)};`;
  // A Java object needs no conversion, and `instanceof` would walk the whole of its long prototype chain.
  const isForeign = 'result !== null && result?.javaClass === undefined';

  const source = `return function(${names}){
    try {
      ${checks.join('')}
      ${parameters.map(({ check }) => check).join('')}
      ${retry ? deferIf(isLockedOut, `whenUnlocked(retry, [self, ${args}])`) : ''}
      let result = ${callOf(signature, declaration, body === 'forward', args)};
      ${method.type.result === 'A' ? `if (${isForeign}) {${conversion}}` : conversion}
      if (heap.exhausted === true) executor.unwinding = true;
      return result;
    } catch (error) {
      executor.fail(error, method);
      return ${failed};
    }
  }`;
  const scope = {
    machine,
    bridge,
    executor,
    allocator,
    heap: system.heap,
    method,
    body,
    apiClass: declaration.apiClass,
    Pending,
    toBigInt,
    checkClass,
    retry,
    whenUnlocked,
    whileLocked,
    ...Object.fromEntries(classes.map((type, index) => [`class${index}`, type])),
  };
  return evaluate(scope, source);
}

function grows({ owner, name }: Method): boolean {
  return [...owner.supertypes].some(({ declaration }) => declaration?.info.grows?.includes(name));
}

function viewNameOf({ name }: JavaClass): string {
  return PRIMITIVE_ARRAYS[name[1] as PrimitiveDescriptor].name;
}

function callOf({ name, isStatic }: Signature, { apiClass }: Declaration, forwards: boolean, args: string[]): string {
  if (isStatic) return forwards ? `apiClass.${name}(${args})` : `body(${args})`;
  if (!apiClass) return `body(${['self', ...args]})`;
  if (name === '<init>') return `bridge.attach(self, ${forwards ? `new apiClass(${args})` : `body(${args})`})`;
  return forwards ? `self.peer.${name}(${args})` : `body(${['self.peer', ...args]})`;
}

interface Parameter {
  /** The routine's own parameters that carry it. */
  names: string[];
  check: string;
  value: string;
}

function convertParameter(machine: Machine, { name: type, nullable }: TypeName, name: string): Parameter {
  if (type === 'long') return { names: [name, `${name}High`], check: '', value: `toBigInt(${name}, ${name}High)` };
  if (isPrimitive(type)) {
    // An int that ill-typed code has read from a `double[]` could be a fraction, or infinite.
    const conversion = type === 'boolean' ? ' !== 0' : type === 'float' || type === 'double' ? ' * 1' : ' | 0';
    return { names: [name], check: '', value: name + conversion };
  }
  const value = {
    'as is': name,
    text: `${name}.value`,
    peer: `${name}.peer`,
    copy: `bridge.referenceFromJava(${name}, '${type}')`,
  }[machine.bridge.conversionOf(type)];
  if (nullable) return { names: [name], check: '', value: `${name} === null ? null : ${value}` };
  return {
    names: [name],
    check: `if (${name} === null) throw machine.newThrowable('NullPointerException', null);`,
    value,
  };
}

function convertResult({ name: type }: TypeName, { apiClass }: Declaration): string {
  if (type === 'void') return '0';
  if (type === 'double') return 'result';
  if (type === 'float') return 'Math.fround(result)';
  if (isPrimitive(type) && type !== 'long') return 'result | 0';
  const converted = 'bridge.resultToJava(method, result)';
  if (apiClass || type !== 'String') return converted;
  return `typeof result === 'string' ? allocator.newString(result) : ${converted}`;
}
