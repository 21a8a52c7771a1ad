import type { ClassCatalog } from '../../../../runtime/jvm/binding/class-catalog.ts';
import type { Declaration, Implementation } from '../../../../runtime/jvm/binding/declaration.ts';
import { parseSignatureDetails, type Signature } from '../../../../runtime/jvm/binding/signature.ts';
import { ACCESS } from '../../../../runtime/jvm/classfile/class-file.ts';
import type { ClassOutline, FieldOutline, MethodOutline } from './outline.ts';

/** The classes of a catalog that suites can name. */
export function declaredClasses(catalog: ClassCatalog): ClassOutline[] {
  return catalog.declarations
    .filter(({ name }) => !catalog.isHidden(name))
    .map((declaration) => {
      const { name, info, isInterface } = declaration;
      const kind = isInterface ? ACCESS.interface | ACCESS.abstract : info.modifier ? ACCESS[info.modifier] : 0;
      return {
        name,
        access: ACCESS.public | kind,
        supertypes: catalog.supertypesOf(declaration),
        fields: catalog.partsOf(declaration).flatMap((part) => fieldsOf(catalog, part)),
        methods: methodsOf(catalog, declaration),
      };
    });
}

function fieldsOf(catalog: ClassCatalog, part: Declaration): FieldOutline[] {
  const field = (text: string, access: number): FieldOutline => {
    const { name, descriptor } = catalog.parseField(text, part);
    return { name, descriptor, access: access | (text.startsWith('protected ') ? ACCESS.protected : ACCESS.public) };
  };
  return [
    ...[...part.staticValues].map(([text, value]) => ({
      ...field(text, ACCESS.static | ACCESS.final),
      constant: typeof value === 'function' ? undefined : value,
    })),
    ...part.visibleFields.map((text) => field(text, 0)),
  ];
}

function methodsOf(catalog: ClassCatalog, declaration: Declaration): MethodOutline[] {
  const isAbstract = (implementation: Implementation): boolean =>
    implementation === 'abstract' || (declaration.isInterface && implementation === 'forward');
  // As the engine does, a bound class takes the forwarded members of its interfaces.
  const sources = [declaration, ...(declaration.apiClass ? interfacesOf(catalog, declaration) : [])];
  const methods = new Map<string, MethodOutline>();
  for (const source of sources) {
    for (const [signature, implementation] of catalog.methodsOf(source)) {
      const key = signature.name + catalog.methodDescriptor(signature);
      if (methods.has(key) || (source !== declaration && implementation !== 'forward')) continue;
      methods.set(key, methodOf(catalog, source, signature, isAbstract(implementation)));
    }
  }
  return [...methods.values()];
}

function interfacesOf(catalog: ClassCatalog, declaration: Declaration): Declaration[] {
  const [, ...names] = catalog.supertypesOf(declaration);
  const direct = names.map((name) => catalog.declarationNamed(name));
  return direct.flatMap((each) => [each, ...interfacesOf(catalog, each)]);
}

function methodOf(catalog: ClassCatalog, owner: Declaration, signature: Signature, isAbstract: boolean): MethodOutline {
  const { name, text, isStatic } = signature;
  const part = catalog.partsOf(owner).find(({ members }) => members.has(text)) ?? owner;
  const details = parseSignatureDetails(part.fullSignatures.get(text) ?? text);
  return {
    name,
    descriptor: catalog.methodDescriptor(signature),
    access:
      (details.isProtected ? ACCESS.protected : ACCESS.public) |
      (isStatic ? ACCESS.static : 0) |
      (details.isFinal ? ACCESS.final : 0) |
      (isAbstract ? ACCESS.abstract : 0),
    parameterNames: details.parameterNames,
    exceptions: details.exceptions.map((each) => catalog.declarationNamed(catalog.resolve(each, part)).name),
  };
}
