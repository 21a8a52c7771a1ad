/** Walks TypeScript's types, and notes the fields of every plain record that they can hold. */
import { basename } from 'node:path';
import ts from 'typescript';

const { TypeFlags, SymbolFlags } = ts;
const PRIMITIVES = [
  [TypeFlags.NumberLike, 'number'],
  [TypeFlags.BooleanLike, 'boolean'],
  [TypeFlags.BigIntLike, 'bigint'],
  [TypeFlags.StringLike, 'string'],
  [TypeFlags.Null, 'null'],
  [TypeFlags.VoidLike, 'undefined'],
  [TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Instantiable, 'unknown'],
];
const COLLECTIONS = { Array: ['[]'], Set: ['Set:'], Map: ['key:', 'value:'] };
/** States hold frames in another form, which `StoredFrame` describes. */
const NOT_STORED = /jvm\/threads\/frames\.ts$/;

export const fileOf = (symbol) => symbol?.declarations?.[0]?.getSourceFile().fileName;

export class TypeWalker {
  /** By label: `{ file, fields }`. The label is only for readers, since a state does not hold it. */
  records = new Map();
  visited = new Set();

  constructor(checker) {
    this.checker = checker;
  }

  /** The data properties of a type, each with the kinds of value that it can hold. */
  fieldsOf(type, label, file) {
    // A state does not store a property whose key is a symbol.
    const isStored = ({ flags, name }) => flags & SymbolFlags.Property && !name.startsWith('__@');
    const data = this.checker.getPropertiesOfType(type).filter(isStored);
    const kindsOf = (property) =>
      this.kindsOf(this.checker.getTypeOfSymbol(property), `${label}.${property.name}`, file);
    return new Map(data.map((property) => [property.name, kindsOf(property)]));
  }

  /** @param path Labels a record whose type has no name. */
  kindsOf(type, path, file, depth = 0) {
    const { checker } = this;
    if (type.flags & TypeFlags.Never || depth > 3) return [];
    if (type.isUnion()) {
      const named = this.nameOf(type) ?? path;
      return [
        ...new Set(type.types.flatMap((each) => this.kindsOf(each, this.variantOf(each, type, named), file, depth))),
      ];
    }
    if (type.isStringLiteral()) return [JSON.stringify(type.value)];
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return [primitive[1]];
    const name = type.symbol?.name.replace(/^Readonly(?=Array|Set|Map)/, '') ?? '';
    if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name)) return [name];
    const prefixes = checker.isTupleType(type)
      ? checker.getTypeArguments(type).map((_, index) => `[${index}]`)
      : Object.hasOwn(COLLECTIONS, name) && COLLECTIONS[name];
    if (prefixes) {
      const elements = checker.getTypeArguments(type);
      return prefixes.flatMap((prefix, index) =>
        this.kindsOf(elements[index], prefixes.length > 1 ? `${path}.${index}` : path, file, depth + 1).map(
          (kind) => prefix + kind,
        ),
      );
    }
    if (this.isRecord(type)) this.addRecord(type, this.nameOf(type) ?? path, file);
    return ['object'];
  }

  addRecord(type, label, fallbackFile) {
    if (this.visited.has(type)) return;
    this.visited.add(type);
    const declared = fileOf(type.aliasSymbol ?? type.symbol);
    if (NOT_STORED.test(declared)) return;
    const file = declared && !declared.includes('/node_modules/') ? declared : fallbackFile;
    const record = this.records.get(label) ?? { file, fields: new Map() };
    this.records.set(label, record);
    for (const [field, kinds] of this.fieldsOf(type, label, file)) {
      record.fields.set(field, [...new Set([...(record.fields.get(field) ?? []), ...kinds])]);
    }
  }

  /** Java objects and instances of classes are listed by their classes, and an interface with methods is one of them. */
  isRecord(type) {
    const properties = this.checker.getPropertiesOfType(type);
    const isBehaviour = (property) =>
      property.name === 'javaClass' || this.checker.getTypeOfSymbol(property).getCallSignatures().length > 0;
    return properties.length > 0 && !(type.symbol?.flags & SymbolFlags.Class) && !properties.some(isBehaviour);
  }

  nameOf(type) {
    const symbol = type.aliasSymbol ?? type.symbol;
    const file = fileOf(symbol);
    if (!file || symbol.name.startsWith('__') || file.includes('/node_modules/')) return undefined;
    return `${basename(file, '.ts')}/${symbol.name}`;
  }

  /** The records of a union are told apart by their first field that has a fixed text, or else by their position. */
  variantOf(type, union, label) {
    const records = union.types.filter((each) => each.flags & TypeFlags.Object && this.isRecord(each));
    if (records.length < 2 || !records.includes(type)) return label;
    const types = type.getProperties().map((property) => this.checker.getTypeOfSymbol(property));
    return `${label}(${types.find((each) => each.isStringLiteral())?.value ?? records.indexOf(type)})`;
  }
}
