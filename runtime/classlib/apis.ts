/** What the manifests say about a class, a handset or a suite. */
import { strFromU8 } from 'fflate';
import type { ApiManifest, LoadedApi } from '../jvm/binding/api.ts';
import { Declaration } from '../jvm/binding/declaration.ts';
import { versionOf } from '../jvm/classfile/class-file.ts';
import type { Profile } from '../kernel/profile.ts';
import { KNOWN_APIS, MANIFESTS } from './index.ts';

export const API_TITLES: readonly string[] = [...new Set(KNOWN_APIS.map(({ title }) => title))];

const PREFIXES = KNOWN_APIS.flatMap(({ title, prefixes }) => prefixes.map((prefix) => ({ title, prefix }))).sort(
  (a, b) => b.prefix.length - a.prefix.length,
);

/** The title of the API that a class belongs to, if any phone had it. */
export function apiTitleOf(className: string): string | undefined {
  return PREFIXES.find(({ prefix }) => className.startsWith(prefix))?.title;
}

/** What `System.getProperty` answers on a handset. */
export function systemProperties(profile: Profile, locale: string, charset?: string): ReadonlyMap<string, string> {
  return new Map(
    Object.entries({
      'microedition.configuration': `CLDC-${profile.cldc}`,
      'microedition.profiles': `MIDP-${profile.midp}`,
      'microedition.platform': 'j2me',
      'microedition.encoding': 'ISO-8859-1',
      ...Object.fromEntries(manifestsOf(profile).flatMap(({ properties = {} }) => Object.entries(properties))),
      ...profile.properties,
      'microedition.locale': locale,
      ...(charset && { 'microedition.encoding': charset }),
    }),
  );
}

/** Loads the handset's APIs for a suite, apart from the large ones that none of its class files names. */
export function loadApis(profile: Profile, files: ReadonlyMap<string, Uint8Array>): Promise<LoadedApi[]> {
  const classFiles = [...files]
    .filter(([path]) => /\.class$/i.test(path))
    .map(([, bytes]) => ({ text: strFromU8(bytes), version: versionOf(bytes) }));
  const isNeeded = (manifest: ApiManifest): boolean => {
    if (typeof manifest.classes !== 'function') return true;
    if (manifest.isNeededBy) return classFiles.some(manifest.isNeededBy);
    return namesOf(manifest).some((name) => classFiles.some(({ text }) => text.includes(name)));
  };
  const load = async (manifest: ApiManifest): Promise<LoadedApi> => {
    const api = await loadApi(manifest);
    if (!manifest.isReplaceable) return api;
    const names = api.declarations.flatMap(({ name, isExtension }) =>
      isExtension || name.startsWith('jamjar/') ? [] : name,
    );
    return { ...api, replaced: new Set(names.filter((name) => files.has(`${name}.class`))) };
  };
  return Promise.all(manifestsOf(profile).filter(isNeeded).map(load));
}

export async function loadApi(manifest: ApiManifest): Promise<LoadedApi> {
  const classes = typeof manifest.classes === 'function' ? await manifest.classes() : manifest.classes;
  const exported = Object.values(classes).flat();
  const { open, receive, generateCallSite } = classes;
  return {
    manifest,
    open,
    receive,
    generateCallSite,
    declarations: exported.filter((value) => value instanceof Declaration),
  };
}

export function manifestsOf({ apis }: Profile): ApiManifest[] {
  return MANIFESTS.filter(({ id, isCore }) => isCore || apis.includes(id));
}

/** The texts by which a class file can name an API: in a reference, for `Class.forName`, in a URL, and as a permission. */
function namesOf({ prefixes, schemes = [], permissions = [] }: ApiManifest): string[] {
  return [
    ...prefixes,
    ...prefixes.map((prefix) => prefix.replaceAll('/', '.')),
    ...schemes.map((name) => `${name}:`),
    ...permissions,
  ];
}
