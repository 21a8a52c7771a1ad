import type { LoadedApi } from './api.ts';
import type { ClassInfo, Declaration, Implementation } from './declaration.ts';
import { PRIMITIVE_DESCRIPTORS, parseSignature, type Signature, type TypeName } from './signature.ts';

const HIDDEN_PACKAGE = 'jamjar/';

/**
 * What a handset's APIs declare. It needs no running suite.
 *
 * A declaration gives other classes by their simple names, which `resolve` turns into _type names_. A type name means
 * the same everywhere: it is the simple name of a class of CLDC or MIDP, and the whole name of any other class.
 */
export class ClassCatalog {
  private readonly byName = new Map<string, Declaration>();
  private readonly coreBySimpleName = new Map<string, Declaration>();
  private readonly apiByDeclaration = new Map<Declaration, LoadedApi>();
  private readonly extensions: Declaration[] = [];

  constructor(readonly apis: readonly LoadedApi[]) {
    for (const api of apis) {
      for (const declaration of api.declarations) {
        this.apiByDeclaration.set(declaration, api);
        if (declaration.isExtension) this.extensions.push(declaration);
        else addOnce(this.byName, declaration.name, declaration);
        if (api.manifest.isCore) addOnce(this.coreBySimpleName, declaration.simpleName, declaration);
      }
    }
  }

  get declarations(): Declaration[] {
    return [...this.byName.values()];
  }

  /** @param name A whole name, as in a class file. */
  declarationOf(name: string): Declaration | undefined {
    return this.apis.some(({ replaced }) => replaced?.has(name)) ? undefined : this.byName.get(name);
  }

  declarationNamed(typeName: string): Declaration {
    const declaration = this.coreBySimpleName.get(typeName) ?? this.byName.get(typeName);
    if (!declaration) throw new Error(`The library has no class named ${typeName}`);
    return declaration;
  }

  apiOf(declaration: Declaration): LoadedApi {
    return this.apiByDeclaration.get(declaration) as LoadedApi;
  }

  isHidden(name: string): boolean {
    return name.startsWith(HIDDEN_PACKAGE) && this.byName.has(name);
  }

  /** The whole names of a class's superclass and interfaces. */
  supertypesOf(declaration: Declaration): string[] {
    if (declaration.name === 'java/lang/Object') return [];
    const wholeName = (name: string, scope: Declaration): string =>
      this.declarationNamed(this.resolve(name, scope)).name;
    const named = (namesIn: (info: ClassInfo) => string | readonly string[] | undefined): string[] =>
      this.partsOf(declaration)
        .flatMap((part) => [namesIn(part.info) ?? []].flat().map((name) => wholeName(name, part)))
        .filter((name) => this.declarationOf(name));
    return [named((info) => info.extends).at(-1) ?? 'java/lang/Object', ...named((info) => info.implements)];
  }

  /** The fields and methods that a class declares itself. */
  membersOf(declaration: Declaration): { name: string; descriptor: string }[] {
    return [
      ...this.partsOf(declaration).flatMap((part) =>
        [...part.staticValues.keys(), ...part.visibleFields].map((text) => this.parseField(text, part)),
      ),
      ...this.methodsOf(declaration).map(([method]) => ({
        name: method.name,
        descriptor: this.methodDescriptor(method),
      })),
    ];
  }

  methodsOf(declaration: Declaration): [Signature, Implementation][] {
    return this.partsOf(declaration).flatMap((part) => {
      const resolved = ({ name, nullable }: TypeName): TypeName => ({ name: this.resolve(name, part), nullable });
      return [...part.members].map(([text, implementation]): [Signature, Implementation] => {
        const { parameters, result, ...rest } = parseSignature(text);
        return [{ ...rest, parameters: parameters.map(resolved), result: resolved(result) }, implementation];
      });
    });
  }

  /** @param text As a declaration gives a field: `int MAX_VALUE`. */
  parseField(text: string, scope: Declaration): { name: string; descriptor: string; typeName: string } {
    const [type, name] = text.replace(/^protected |\?/g, '').split(' ');
    const typeName = this.resolve(type, scope);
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

  /** A class's own declaration, and the extensions that other APIs add to it. */
  partsOf(declaration: Declaration): Declaration[] {
    return [declaration, ...this.extensions.filter(({ name }) => name === declaration.name)];
  }

  /** Looks among the scope's imports, then in its package, then in CLDC and MIDP, and then in the rest of its API. */
  resolve(simpleName: string, scope: Declaration): string {
    const { manifest, declarations } = this.apiOf(scope);
    if (manifest.isCore || PRIMITIVE_DESCRIPTORS.has(simpleName)) return simpleName;
    if (simpleName.endsWith('[]')) return `${this.resolve(simpleName.slice(0, -2), scope)}[]`;
    const core = this.coreBySimpleName.get(simpleName)?.name;
    const own = declarations.filter((declaration) => declaration.simpleName === simpleName);
    const name =
      scope.info.imports?.find((imported) => imported.endsWith(`/${simpleName}`)) ??
      own.find(({ packageName }) => packageName === scope.packageName)?.name ??
      core ??
      own[0]?.name;
    if (!name) throw new Error(`${scope.name} names ${simpleName}, which is not in its API and is not imported`);
    return name === core ? simpleName : name;
  }
}

function addOnce(classes: Map<string, Declaration>, name: string, declaration: Declaration): void {
  if ((classes.get(name) ?? declaration) !== declaration)
    throw new Error(`Two classes of the library are named ${name}`);
  classes.set(name, declaration);
}
