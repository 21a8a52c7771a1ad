/** A `switch` with patterns or `case null`: a method that gives the index of the first label that matches. */
import { ACCESS, type ClassFile } from '../../../jvm/classfile/class-file.ts';
import type { CallSite } from '../../../jvm/linking/call-sites.ts';
import { Assembler, type Bytecode, OP, pushInt, STRING, skipIf } from './assembler.ts';
import { areEqual, box } from './conversions.ts';

const NAME = { className: 'java/lang/Enum', name: 'name', descriptor: `()${STRING}` };

export function generateSwitch({ entry, bootstrap, args, pool, bootstrapMethods }: CallSite): ClassFile {
  const out = new Assembler(entry.className);

  const argumentsOf = (constant: number) => bootstrapMethods[pool.bootstrapOf(constant) ?? -1]?.args ?? [];
  const textAt = (index: number): string => String(pool.literal(index).value);

  /** Any one of these tests is enough. */
  function testsFor(index: number, value: Bytecode): Bytecode[] {
    if (pool.bootstrapOf(index) !== null) {
      // An enum's constant is computed as `EnumDesc.of(ClassDesc.of(className), name)`.
      const [, type, name] = argumentsOf(index);
      const className = textAt(argumentsOf(type)[1]).replaceAll('.', '/');
      return [
        [value, out.use(OP.getstatic, { className, name: textAt(name), descriptor: `L${className};` }), areEqual(out)],
      ];
    }
    const label = pool.literal(index);
    if (label.tag === 'class') return [[value, out.useType(OP.instanceof, label.value.replace(/^[^[].*/, 'L$&;'))]];
    if (label.tag === 'int') return [...'ICSB'].map((type) => [value, out.push(label), box(out, type), areEqual(out)]);
    const text = bootstrap.name === 'enumSwitch' ? [value, out.use(OP.invokevirtual, NAME)] : value;
    return [[text, out.push(label), areEqual(out)]];
  }

  // When a label's guard fails, the caller asks again, starting from the next label.
  out.method(entry, ACCESS.static, ([value, start]) => [
    [value.load, skipIf(OP.ifnonnull, [pushInt(-1), OP.ireturn])],
    args.map((label, index) => {
      const choose = skipIf(OP.ifeq, [pushInt(index), OP.ireturn]);
      const tests = testsFor(label, value.load).map((test) => [test, choose]);
      return [start.load, pushInt(index), skipIf(OP.ifIcmpgt, tests)];
    }),
    pushInt(args.length),
  ]);
  return out.finish();
}
