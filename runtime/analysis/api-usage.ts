import { API_TITLES, apiTitleOf } from '../classlib/apis.ts';
import type { LoadedApi } from '../jvm/binding/api.ts';
import { ClassCatalog } from '../jvm/binding/class-catalog.ts';
import type { MemberRef } from '../jvm/classfile/constant-pool.ts';
import { apiTitleOfMissing } from './modern-features.ts';
import type { References } from './references.ts';

export interface ApiUse {
  readonly name: string;
  /** How much of the part of this API that the suite references the handset supports. */
  readonly support: 'all' | 'some' | 'none';
  /** The missing classes and members, in the notation of a run's report. */
  readonly missing: readonly string[];
}

interface TypeOutline {
  readonly supertypes: readonly string[];
  readonly members: readonly { name: string; descriptor: string }[];
}

/** The APIs that a suite's classes reference, whether or not a run would reach them. */
export function apiUsage(references: References, apis: readonly LoadedApi[]): ApiUse[] {
  const types = new Types(references, new ClassCatalog(apis));
  const unresolved = references.members.flatMap((member) => {
    const owner = types.ownerOfMissing(member);
    const descriptor = member.descriptor.startsWith('(') ? member.descriptor : '';
    return owner ? { owner, text: `${owner}.${member.name}${descriptor}` } : [];
  });
  const owners = new Set(unresolved.map(({ owner }) => owner));
  const absent = [...references.classes].filter((name) => !types.outlineOf(name) && !owners.has(name));
  unresolved.push(...absent.map((name) => ({ owner: name, text: name })));

  return API_TITLES.flatMap((name): ApiUse[] => {
    const used = [...references.classes].filter((className) => apiTitleOf(className) === name);
    const texts = unresolved.filter(({ text }) => apiTitleOfMissing(text) === name).map(({ text }) => text);
    if (used.length === 0 && texts.length === 0) return [];
    const missing = [...new Set(texts)].sort();
    const hasAny = used.some((className) => types.outlineOf(className));
    return [{ name, support: missing.length === 0 ? 'all' : hasAny ? 'some' : 'none', missing }];
  });
}

/** Looks up classes as the linker does: first in the platform, then in the suite. */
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

  /** If a member cannot be resolved, returns the platform class that should have declared it. */
  ownerOfMissing({ className, name, descriptor }: MemberRef): string | undefined {
    const hierarchy = new Set([className]);
    for (const type of hierarchy) {
      const outline = this.outlineOf(type);
      if (outline?.members.some((member) => member.name === name && member.descriptor === descriptor)) return undefined;
      if (name !== '<init>') for (const supertype of outline?.supertypes ?? []) hierarchy.add(supertype);
    }
    const foreign = [...hierarchy].filter((type) => !this.references.own.has(type));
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
