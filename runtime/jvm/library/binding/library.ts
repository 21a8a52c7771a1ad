import type { JavaClass } from '../../linking/java-class.ts';
import type { Method } from '../../linking/method.ts';
import type { Machine } from '../../machine.ts';
import type { Reference } from '../../objects.ts';
import { DECLARATIONS } from '../index.ts';
import type { Declaration } from './declaration.ts';
import { PRIMITIVE_DESCRIPTORS, type Signature } from './signature.ts';

const HIDDEN_PACKAGE = 'jamjar/';

/** The platform's classes, as one handset has them. */
export class Library {
  private readonly byName = new Map<string, Declaration>();
  private readonly bySimpleName = new Map<string, Declaration>();
  private readonly byApiPrototype = new Map<object, Declaration>();
  private readonly classes = new Map<string, JavaClass>();
  private readonly methods = new Map<string, Map<string, Method>>();

  constructor(private readonly machine: Machine) {
    for (const declaration of DECLARATIONS) {
      const { name, apiClass } = declaration;
      const simpleName = declaration.shape.alias ?? name.slice(name.lastIndexOf('/') + 1);
      if (this.bySimpleName.has(simpleName)) throw new Error(`Two classes of the library are named ${simpleName}`);
      this.byName.set(name, declaration);
      this.bySimpleName.set(simpleName, declaration);
      if (apiClass) this.byApiPrototype.set(apiClass.prototype, declaration);
    }
  }

  /** The declaration of a class, if it is the library's and this handset has its package. */
  declarationOf(name: string): Declaration | undefined {
    const declaration = this.byName.get(name);
    const api = declaration?.shape.api;
    return api && !this.machine.system.profile.apis.includes(api) ? undefined : declaration;
  }

  isHidden(name: string): boolean {
    return name.startsWith(HIDDEN_PACKAGE) && this.byName.has(name);
  }

  declarationNamed(simpleName: string): Declaration {
    const declaration = this.bySimpleName.get(simpleName);
    if (!declaration) throw new Error(`The library has no class named ${simpleName}`);
    return declaration;
  }

  classNamed(simpleName: string): JavaClass {
    let javaClass = this.classes.get(simpleName);
    if (!javaClass) {
      javaClass = this.machine.linker.load(this.declarationNamed(simpleName).name);
      this.classes.set(simpleName, javaClass);
    }
    return javaClass;
  }

  /** The Java class that stands for an object of `api/`. */
  classOfPeer(peer: object): JavaClass {
    for (let prototype = Object.getPrototypeOf(peer); prototype; prototype = Object.getPrototypeOf(prototype)) {
      const declaration = this.byApiPrototype.get(prototype);
      if (declaration) return this.machine.linker.load(declaration.name);
    }
    throw new Error(`No Java class is bound to ${peer.constructor.name}`);
  }

  /** @param member A whole signature, or a name that only one method of the class has. */
  methodOf(owner: string, member: string): Method {
    const known = this.methods.get(owner)?.get(member);
    if (known) return known;
    const matches = ({ body, name }: Method): boolean =>
      name === member || (body.kind === 'library' && body.signature.text === member);
    for (const { methods } of this.classNamed(owner).supertypes) {
      const [method, rival] = [...methods.values()].filter(matches);
      if (rival) throw new Error(`${owner}.${member} is ambiguous`);
      if (!method) continue;
      this.methods.set(owner, (this.methods.get(owner) ?? new Map()).set(member, method));
      return method;
    }
    throw new Error(`${owner} does not declare ${member}`);
  }

  isOverridden(owner: string, target: Reference, member: string): boolean {
    const javaClass = this.machine.linker.classOf(target);
    return !javaClass.declaration && !javaClass.findMethod(this.methodOf(owner, member).key)?.owner.declaration;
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
