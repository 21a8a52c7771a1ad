import { kindOf } from '../classfile/descriptors.ts';
import { evaluate } from '../evaluate.ts';

const HEADER_BYTES = 8;
const WORD_BYTES = 4;

/** The properties of a class's instances, or of its statics. We generate their names: none comes from a class file. */
export class Layout {
  /** Properties that hold a Java reference. */
  readonly references: string[] = [];
  /** Properties of library classes, which may hold any plain data. */
  readonly libraryState: string[] = [];
  /** What an instance takes of a handset's heap. */
  bytes = HEADER_BYTES;
  /** The properties that states store under their own names, with their initial values. */
  readonly namedProperties = new Map<string, unknown>([['monitor', null]]);
  private readonly initialValues = new Map<string, unknown>([
    ['mark', 0],
    ['monitor', null],
  ]);

  constructor(inherited?: Layout) {
    if (!inherited) return;
    this.references = [...inherited.references];
    this.libraryState = [...inherited.libraryState];
    this.bytes = inherited.bytes;
    this.namedProperties = new Map(inherited.namedProperties);
    this.initialValues = new Map(inherited.initialValues);
  }

  /**
   * Adds a field, and returns its properties. A name includes the field's kind, so that code with an object of the
   * wrong class can never read a reference as a number, or hide one from the collector.
   */
  addField(descriptor: string): string[] {
    const kind = kindOf(descriptor);
    const properties = Array.from(
      { length: kind === 'J' ? 2 : 1 },
      (_, word) => `${kind}${this.initialValues.size + word}`,
    );
    for (const property of properties) this.initialValues.set(property, kind === 'A' ? null : 0);
    if (kind === 'A') this.references.push(...properties);
    this.bytes += kind === 'J' || kind === 'D' ? 2 * WORD_BYTES : WORD_BYTES;
    return properties;
  }

  addLibraryState(property: string, initialValue: unknown): void {
    if (this.initialValues.has(property)) return;
    this.initialValues.set(property, initialValue);
    this.namedProperties.set(property, initialValue);
    if (initialValue === null || typeof initialValue === 'string') this.libraryState.push(property);
    this.bytes += WORD_BYTES;
  }

  addCache(property: string): void {
    this.initialValues.set(property, 0);
  }

  /** A constructor of its own gives each class one fixed shape in the JavaScript engine. */
  compileConstructor<Instance>(prototype: object): new () => Instance {
    const values = [...this.initialValues.values()];
    const assignments = [...this.initialValues].map(
      ([property, value], index) => `this.${property}=${value === null || value === 0 ? value : `values[${index}]`};`,
    );
    const construct = evaluate<new () => Instance>({ values }, `return function(){${assignments.join('')}}`);
    construct.prototype = prototype;
    return construct;
  }
}
