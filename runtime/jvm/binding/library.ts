import type { CallSiteGenerator } from '../linking/call-sites.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { Reference } from '../objects.ts';
import type { LoadedApi } from './api.ts';
import { ClassCatalog } from './class-catalog.ts';
import type { Declaration } from './declaration.ts';
import { shortSignature } from './signature.ts';

/** The platform's classes, as one running suite has them. */
export class Library extends ClassCatalog {
  private readonly byApiPrototype = new Map<object, Declaration>();
  private readonly classes = new Map<string, JavaClass>();
  private readonly methods = new Map<string, Map<string, Method>>();

  constructor(
    private readonly machine: Machine,
    apis: readonly LoadedApi[],
  ) {
    super(apis);
    // Where a vendor's class has the same `api/` class as one of MIDP's, MIDP's comes first and wins.
    for (const declaration of this.declarations.toReversed()) {
      if (declaration.apiClass) this.byApiPrototype.set(declaration.apiClass.prototype, declaration);
    }
  }

  /** Set if the handset runs what Java 8 added to class files. */
  get generateCallSite(): CallSiteGenerator | undefined {
    return this.apis.find((api) => api.generateCallSite)?.generateCallSite;
  }

  classNamed(typeName: string): JavaClass {
    let javaClass = this.classes.get(typeName);
    if (!javaClass) {
      javaClass = this.machine.linker.load(this.declarationNamed(typeName).name);
      this.classes.set(typeName, javaClass);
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

  /** @param member The short form of a signature, or a name that only one method of the class has. */
  methodOf(owner: string, member: string): Method {
    const known = this.methods.get(owner)?.get(member);
    if (known) return known;
    const matches = ({ body, name }: Method): boolean =>
      name === member || (body.kind === 'library' && body.signature.text === shortSignature(member));
    for (const { methods } of this.classNamed(owner).supertypes) {
      const [method, other] = [...methods.values()].filter(matches);
      if (other) throw new Error(`${owner}.${member} is ambiguous`);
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
}
