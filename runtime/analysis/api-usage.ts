import { API_TITLES, apiTitleOf } from '../classlib/apis.ts';
import type { LoadedApi } from '../jvm/binding/api.ts';
import { ClassCatalog } from '../jvm/binding/class-catalog.ts';
import type { MemberRef } from '../jvm/classfile/constant-pool.ts';
import type { References } from './references.ts';

export interface ApiUse {
  readonly name: string;
  /** How much the handset has of what the suite names in it. */
  readonly support: 'all' | 'some' | 'none';
  /** The classes and members that it lacks, written as in a run's report. */
  readonly missing: readonly string[];
}

interface TypeOutline {
  readonly supertypes: readonly string[];
  readonly members: readonly { name: string; descriptor: string }[];
}

/** The APIs that a suite's classes name, whether or not a run would reach them. */
export function apiUsage(references: References, apis: readonly LoadedApi[]): ApiUse[] {
  const types = new Types(references, new ClassCatalog(apis));
  const lacked = references.members.flatMap((member) => {
    const owner = types.ownerLacking(member);
    const descriptor = member.descriptor.startsWith('(') ? member.descriptor : '';
    return owner ? { owner, text: `${owner}.${member.name}${descriptor}` } : [];
  });
  const owners = new Set(lacked.map(({ owner }) => owner));
  const absent = [...references.classes].filter((name) => !types.outlineOf(name) && !owners.has(name));
  lacked.push(...absent.map((name) => ({ owner: name, text: name })));

  return API_TITLES.flatMap((name): ApiUse[] => {
    const used = [...references.classes].filter((className) => apiTitleOf(className) === name);
    const missing = [
      ...new Set(lacked.filter(({ owner }) => apiTitleOf(owner) === name).map(({ text }) => text)),
    ].sort();
    const hasAny = used.some((className) => types.outlineOf(className));
    return used.length === 0
      ? []
      : [{ name, support: missing.length === 0 ? 'all' : hasAny ? 'some' : 'none', missing }];
  });
}

/** The platform's classes and the suite's, the platform's first, as the linker takes them. */
class Types {
  private readonly outlines = new Map<string, TypeOutline | undefined>();

  constructor(
    private readonly references: References,
    private readonly catalog: ClassCatalog,
  ) {}

  outlineOf(name: string): TypeOutline | undefined {
    if (!this.outlines.has(name)) this.outlines.set(name, this.outline(name));
    return this.outlines.get(name);
  }

  /** If a member is nowhere to be found, the platform class that should have had it. */
  ownerLacking({ className, name, descriptor }: MemberRef): string | undefined {
    const family = new Set([className]);
    for (const type of family) {
      const outline = this.outlineOf(type);
      if (outline?.members.some((member) => member.name === name && member.descriptor === descriptor)) return undefined;
      if (name !== '<init>') for (const supertype of outline?.supertypes ?? []) family.add(supertype);
    }
    const foreign = [...family].filter((type) => !this.references.own.has(type));
    return foreign.find((type) => !this.outlineOf(type)) ?? foreign.find((type) => type !== 'java/lang/Object');
  }

  private outline(name: string): TypeOutline | undefined {
    const { catalog } = this;
    const declaration = catalog.declarationOf(name);
    if (declaration) return { supertypes: catalog.supertypesOf(declaration), members: catalog.membersOf(declaration) };
    const file = this.references.own.get(name);
    return file && { supertypes: [file.superName, ...file.interfaceNames], members: [...file.fields, ...file.methods] };
  }
}
