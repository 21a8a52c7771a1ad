import type { OptionalApi } from '../../../../devices/schema.ts';
import { DECLARATIONS } from '../index.ts';
import type { Declaration, Implementation } from './declaration.ts';
import { PRIMITIVE_DESCRIPTORS, parseSignature, parseTypeName, type Signature, type TypeName } from './signature.ts';

const HIDDEN_PACKAGE = 'jamjar/';

/** What the platform declares, on a handset with some optional packages. It needs no running suite. */
export class Catalogue {
  private readonly byName = new Map<string, Declaration>();
  private readonly bySimpleName = new Map<string, Declaration>();

  constructor(private readonly apis: readonly OptionalApi[]) {
    for (const declaration of DECLARATIONS) {
      const { name, shape } = declaration;
      const simpleName = shape.alias ?? name.slice(name.lastIndexOf('/') + 1);
      if (this.bySimpleName.has(simpleName)) throw new Error(`Two classes of the library are named ${simpleName}`);
      this.byName.set(name, declaration);
      this.bySimpleName.set(simpleName, declaration);
    }
  }

  /** The declaration of a class, if it is the library's and this handset has its package. */
  declarationOf(name: string): Declaration | undefined {
    const declaration = this.byName.get(name);
    const api = declaration?.shape.api;
    return api && !this.apis.includes(api) ? undefined : declaration;
  }

  isHidden(name: string): boolean {
    return name.startsWith(HIDDEN_PACKAGE) && this.byName.has(name);
  }

  declarationNamed(simpleName: string): Declaration {
    const declaration = this.bySimpleName.get(simpleName);
    if (!declaration) throw new Error(`The library has no class named ${simpleName}`);
    return declaration;
  }

  /** The whole names of a class's superclass, and of those of its interfaces that this handset has. */
  supertypesOf({ name, shape }: Declaration): string[] {
    if (name === 'java/lang/Object') return [];
    const wholeName = (simpleName: string): string => this.declarationNamed(simpleName).name;
    const interfaces = (shape.implements ?? []).map(wholeName).filter((type) => this.declarationOf(type));
    return [wholeName(shape.extends ?? 'Object'), ...interfaces];
  }

  /** The fields and methods that a class declares itself. */
  membersOf(declaration: Declaration): { name: string; descriptor: string }[] {
    const { staticValues, visibleFields } = declaration;
    const signatures = this.methodsOf(declaration).map(([text]) => parseSignature(text));
    return [
      ...[...staticValues.keys(), ...visibleFields].map((text) => this.parseField(text)),
      ...signatures.map((signature) => ({ name: signature.name, descriptor: this.methodDescriptor(signature) })),
    ];
  }

  /** A hidden class may implement a maker's interface. On a handset without that, it lacks the methods that name its types. */
  methodsOf({ name, members }: Declaration): [signature: string, implementation: Implementation][] {
    if (!this.isHidden(name)) return [...members];
    const isPresent = ({ name: type }: TypeName): boolean => {
      const declaration = this.bySimpleName.get(type.replaceAll('[]', ''));
      return !declaration || this.declarationOf(declaration.name) !== undefined;
    };
    return [...members].filter(([text]) => {
      const { parameters, result } = parseSignature(text);
      return [...parameters, result].every(isPresent);
    });
  }

  /** @param text As a declaration gives a field: `int MAX_VALUE`. */
  parseField(text: string): { name: string; descriptor: string; typeName: string } {
    const [type, name] = text.split(' ');
    const typeName = parseTypeName(type).name;
    return { name, descriptor: this.typeDescriptor(typeName), typeName };
  }

  /** `byte[]` gives `[B`, and `String` gives `Ljava/lang/String;`. */
  typeDescriptor(typeName: string): string {
    if (typeName.endsWith('[]')) return `[${this.typeDescriptor(typeName.slice(0, -2))}`;
    return PRIMITIVE_DESCRIPTORS.get(typeName) ?? `L${this.declarationNamed(typeName).name};`;
  }

  methodDescriptor({ parameters, result }: Signature): string {
    return `(${parameters.map(({ name }) => this.typeDescriptor(name)).join('')})${this.typeDescriptor(result.name)}`;
  }
}
