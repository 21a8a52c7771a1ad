import { ACCESS } from '../classfile/class-file.ts';
import type { JavaClass } from './java-class.ts';
import type { Method } from './method.ts';

/** Names the properties of prototypes: a slot for each virtual method, and a flag for each type. */
export class Slots {
  private readonly names = new Map<string, string>();
  private readonly typeFlags = new Map<JavaClass, string>();

  /** A package-private method is overridden only from its own package, so it has a slot for that package. */
  of(method: Method): string {
    return method.has(ACCESS.public | ACCESS.protected) ? this.named(`;${method.key}`) : this.inPackageOf(method);
  }

  /** The property that is `true` on instances of a class or interface. No other object or array has it. */
  typeFlagOf(type: JavaClass): string {
    if (!this.typeFlags.has(type)) this.typeFlags.set(type, `c${this.typeFlags.size}`);
    return this.typeFlags.get(type) as string;
  }

  /** Puts a class's type flags and virtual methods on its prototype. Each method is compiled on first lookup. */
  install(javaClass: JavaClass): void {
    const { prototype, uncompiled, superclass } = javaClass;
    for (const type of javaClass.supertypes) {
      if (!superclass?.supertypes.has(type)) Object.defineProperty(prototype, this.typeFlagOf(type), { value: true });
    }
    const inherited = javaClass.defaultMethods.filter((method) => javaClass.findMethod(method.key) === method);
    for (const method of new Set([...javaClass.methods.values(), ...inherited])) {
      if (!method.isVirtual) continue;
      for (const slot of this.filledBy(method)) {
        const get = (): unknown => Object.defineProperty(prototype, slot, { value: method.run })[slot];
        Object.defineProperty(uncompiled, slot, { get });
      }
    }
  }

  /** A method's own slot and those of the methods that it overrides, directly or by way of one of them. */
  private filledBy(method: Method): Set<string> {
    const slots = new Set([this.of(method)]);
    const packages = new Set([method.owner.packageName]);
    for (let owner = method.owner.superclass; owner; owner = owner.superclass) {
      const inherited = owner.methods.get(method.key);
      if (!inherited?.isVirtual) continue;
      if (!inherited.has(ACCESS.public | ACCESS.protected) && !packages.has(owner.packageName)) continue;
      slots.add(this.of(inherited));
      packages.add(owner.packageName);
    }
    return slots;
  }

  private inPackageOf(method: Method): string {
    return this.named(`${method.owner.packageName}.;${method.key}`);
  }

  private named(key: string): string {
    let name = this.names.get(key);
    if (!name) {
      name = `m${this.names.size}`;
      this.names.set(key, name);
    }
    return name;
  }
}
