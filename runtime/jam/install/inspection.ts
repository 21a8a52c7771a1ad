import { type ApiUse, apiUsage } from '../../analysis/api-usage.ts';
import { modernFeaturesOf } from '../../analysis/modern-features.ts';
import { missingDecoderOf } from '../../audio/formats/silent-formats.ts';
import { apiTitleOf, loadApis } from '../../classlib/apis.ts';
import { modernJava } from '../../classlib/modern-java/manifest.ts';
import { dotted } from '../../jvm/classfile/descriptors.ts';
import type { Profile } from '../../kernel/profile.ts';
import type { HandsetChoice } from '../choice/reasons.ts';
import type { Candidate } from './candidate.ts';
import { unmetRequirement } from './compatibility.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import { inEnglish } from './wording.ts';

const MAX_NAMED = 3;
const VERSION = /^\d{1,2}\.\d{1,2}(\.\d{1,2})?$/;

/** What can be told about a suite without running it. Sentences are for the user, and have no full stop. */
export interface Inspection {
  readonly name: string;
  readonly vendor: string;
  readonly version: string;
  readonly jarBytes: number;
  readonly attributes: Readonly<Record<string, string>>;
  readonly midlets: readonly { readonly name: string; readonly className: string }[];
  readonly choice: HandsetChoice;
  /** The id of the profile that it was checked against. */
  readonly device: string;
  readonly apis: readonly ApiUse[];
  /** The missing classes and members of all `apis`, and then the decoders that its sound files would need. */
  readonly missing: readonly string[];
  /** The ways in which its files violate the MIDP specification. None of them stops an install. */
  readonly departures: readonly string[];
  /** Messages about what it needs and the handset lacks. Both hosts show them at install. */
  readonly warnings: readonly string[];
}

export async function inspect(candidate: Candidate, profile: Profile): Promise<Inspection> {
  const { name, vendor, version, jarBytes, attributes, midlets, choice } = candidate.content;
  const { apis, silent, warnings } = await compare(candidate, profile);
  return {
    name,
    vendor,
    version,
    jarBytes,
    choice,
    apis,
    attributes: Object.fromEntries(attributes),
    midlets: midlets.map(({ name, className }) => ({ name, className })),
    device: profile.id,
    missing: [...apis.flatMap(({ missing }) => missing), ...silent.keys()],
    departures: [...candidate.notes.map(inEnglish), ...attributeViolations(candidate), ...classViolations(candidate)],
    warnings: warnings.map(inEnglish),
  };
}

/** What a suite needs and a handset lacks. */
export async function findWarnings(candidate: Candidate, profile: Profile): Promise<Diagnostic[]> {
  return (await compare(candidate, profile)).warnings;
}

async function compare(candidate: Candidate, profile: Profile) {
  const { name } = candidate.content;
  const apis = apiUsage(candidate.references, await loadApis(profile, candidate.entries));
  const unmet = unmetRequirement(candidate.content, profile);
  const silent = silentFiles(candidate);
  const requirements = unmet ? [diagnostic('mayNotRun', unmet)] : [];
  const language = languageWarnings(candidate, profile);
  // The language's features say more than the classes and members that they need.
  const lacked = apiWarnings(name, language.length > 0 ? withoutModernJava(apis) : apis);
  return { apis, silent, warnings: [...requirements, ...language, ...lacked, ...soundWarnings(name, silent)] };
}

function languageWarnings({ content, references }: Candidate, profile: Profile): Diagnostic[] {
  if (profile.apis.includes(modernJava.id)) return [];
  const words = [...new Set([...references.own.values()].flatMap(modernFeaturesOf))].map((feature) =>
    diagnostic('feature', feature),
  );
  return words.length > 0 ? [diagnostic('modernJava', content.name, words, profile.name)] : [];
}

function withoutModernJava(apis: readonly ApiUse[]): ApiUse[] {
  return apis.filter(({ name }) => name !== modernJava.title);
}

function apiWarnings(suite: string, apis: readonly ApiUse[]): Diagnostic[] {
  const unsupported = apis
    .filter(({ support }) => support !== 'all')
    .map(({ name, support, missing }) =>
      support === 'none' && name !== modernJava.title
        ? name
        : diagnostic('partOfApi', name, someOf(missing.map(shortName))),
    );
  return unsupported.length > 0 ? [diagnostic('missingApis', suite, unsupported)] : [];
}

/** The paths of the sounds that cannot be heard, by the decoder that they need. */
function silentFiles({ entries }: Candidate): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const [path, bytes] of entries) {
    const decoder = missingDecoderOf(bytes);
    if (!decoder) continue;
    if (!paths.has(decoder)) paths.set(decoder, []);
    paths.get(decoder)?.push(path);
  }
  return paths;
}

function soundWarnings(suite: string, silent: ReadonlyMap<string, readonly string[]>): Diagnostic[] {
  const lacked = [...silent].map(([decoder, paths]) => diagnostic('decoderFor', decoder, someOf(paths)));
  return lacked.length > 0 ? [diagnostic('silentSounds', suite, lacked)] : [];
}

/** `java/lang/String.split(Ljava/lang/String;)…` gives `String.split`. */
const shortName = (member: string): string => member.replace(/\(.*/, '').replace(/.*\//, '').replace('.<init>', '');

function* attributeViolations({ content }: Candidate): Generator<string> {
  const { attributes, midlets, icons } = content;
  for (const name of ['MicroEdition-Profile', 'MicroEdition-Configuration']) {
    if (!attributes.get(name)) yield `The suite has no ${name}`;
  }
  if (!VERSION.test(content.version)) yield `The version "${content.version}" is not of the form N.N or N.N.N`;
  const iconPaths = new Set([attributes.get('MIDlet-Icon'), ...midlets.map(({ iconPath }) => iconPath)]);
  for (const path of iconPaths) if (path && !icons.has(path)) yield `The icon ${path} is absent, empty or too large`;
  const unreached = [...attributes.keys()].filter((name) => Number(/^MIDlet-(\d+)$/.exec(name)?.[1]) > midlets.length);
  if (unreached.length > 0) yield `A gap in the MIDlets' numbers leaves out ${listSome(unreached)}`;
}

function* classViolations({ references: { own, invalid, classes } }: Candidate): Generator<string> {
  if (invalid.length > 0) yield `Some class files are invalid, or not where their names say: ${listSome(invalid)}`;
  const absent = [...classes].filter((name) => !apiTitleOf(name));
  if (absent.length > 0) yield `Its code names classes that it does not hold: ${listSome(absent.map(dotted))}`;
  const inPlatformPackages = [...own.keys()].filter((name) => /^javax?\//.test(name));
  if (inPlatformPackages.length > 0)
    yield `It holds classes in the platform's packages: ${listSome(inPlatformPackages.map(dotted))}`;
}

function someOf(names: readonly string[]): Diagnostic {
  const distinct = [...new Set(names)];
  return diagnostic('some', distinct.slice(0, MAX_NAMED), Math.max(0, distinct.length - MAX_NAMED));
}

const listSome = (names: readonly string[]): string => inEnglish(someOf(names));
