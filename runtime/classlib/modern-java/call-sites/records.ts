/** The `toString`, `hashCode` and `equals` of a record. */
import { ACCESS, type ClassFile } from '../../../jvm/classfile/class-file.ts';
import type { MemberRef } from '../../../jvm/classfile/constant-pool.ts';
import type { CallSite } from '../../../jvm/linking/call-sites.ts';
import { Assembler, type Bytecode, OBJECT, OP, type Parameter, pushInt, skipIf } from './assembler.ts';
import { concatenate } from './concatenation.ts';
import { areEqual, box } from './conversions.ts';

const HASH_CODE = { className: 'java/util/Objects', name: 'hashCode', descriptor: `(${OBJECT})I` };

export function generateRecordMethod({ entry, name, args, pool }: CallSite): ClassFile {
  const out = new Assembler(entry.className);
  const record = pool.className(args[0]);
  const fields = args.slice(2).map((index) => pool.methodHandle(index));
  const read = (object: Parameter, field: MemberRef): Bytecode => [object.load, out.use(OP.getfield, field)];
  const boxed = (object: Parameter, field: MemberRef): Bytecode => [read(object, field), box(out, field.descriptor)];

  out.method(entry, ACCESS.static, ([self, other]) => {
    if (name === 'toString') {
      const components = fields.flatMap((field, index) => [
        `${index > 0 ? ', ' : ''}${field.name}=`,
        { type: field.descriptor, load: read(self, field) },
      ]);
      return concatenate(out, [`${record.replace(/.*[/$]\d*/, '')}[`, ...components, ']']);
    }
    if (name === 'hashCode') {
      const mixIn = (field: MemberRef): Bytecode => [boxed(self, field), out.use(OP.invokestatic, HASH_CODE), OP.iadd];
      return [pushInt(0), fields.map((field) => [pushInt(31), OP.imul, mixIn(field)])];
    }
    const orFalse = skipIf(OP.ifne, [pushInt(0), OP.ireturn]);
    return [
      [other.load, out.useType(OP.instanceof, `L${record};`), orFalse],
      fields.map((field) => [boxed(self, field), boxed(other, field), areEqual(out), orFalse]),
      pushInt(1),
    ];
  });
  return out.finish();
}
