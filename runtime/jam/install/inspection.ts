import { type ApiUse, apiUsage } from '../../analysis/api-usage.ts';
import { apiTitleOf, loadApis } from '../../classlib/apis.ts';
import { dotted } from '../../jvm/classfile/descriptors.ts';
import type { Profile } from '../../kernel/profile.ts';
import type { HandsetChoice } from '../choice/handset-choice.ts';
import type { Candidate } from './candidate.ts';
import { shortfall } from './compatibility.ts';

const MOST_NAMED = 3;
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
  /** The id of the profile that it was held against. */
  readonly device: string;
  readonly apis: readonly ApiUse[];
  /** All that `apis` lack. */
  readonly missing: readonly string[];
  /** Where its files are not as MIDP specifies. None of these stops an install. */
  readonly departures: readonly string[];
  /** What it needs that the handset lacks, which both hosts say at install. */
  readonly warnings: readonly string[];
}

export async function inspect(candidate: Candidate, profile: Profile): Promise<Inspection> {
  const { name, vendor, version, jarBytes, attributes, midlets, choice } = candidate.content;
  const apis = apiUsage(candidate.references, await loadApis(profile, candidate.entries));
  const lack = shortfall(candidate.content, profile);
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
    missing: apis.flatMap(({ missing }) => missing),
    departures: [...candidate.notes, ...attributeDepartures(candidate), ...classDepartures(candidate)],
    warnings: [...(lack ? [`${lack}, so it may not run`] : []), ...apiWarnings(name, apis)],
  };
}

function apiWarnings(suite: string, apis: readonly ApiUse[]): string[] {
  const lacked = apis
    .filter(({ support }) => support !== 'all')
    .map(({ name, support, missing }) =>
      support === 'none' ? name : `a part of ${name} (${few(missing.map(brief))})`,
    );
  if (lacked.length === 0) return [];
  return [`${suite} uses what the handset lacks, and may not run or may do without: ${lacked.join('; ')}`];
}

/** `java/lang/String.split(Ljava/lang/String;)…` gives `String.split`. */
const brief = (member: string): string => member.replace(/\(.*/, '').replace(/.*\//, '').replace('.<init>', '');

function* attributeDepartures({ content }: Candidate): Generator<string> {
  const { attributes, midlets, icons } = content;
  for (const name of ['MicroEdition-Profile', 'MicroEdition-Configuration']) {
    if (!attributes.get(name)) yield `The suite has no ${name}`;
  }
  if (!VERSION.test(content.version)) yield `The version "${content.version}" is not of the form N.N or N.N.N`;
  const iconPaths = new Set([attributes.get('MIDlet-Icon'), ...midlets.map(({ iconPath }) => iconPath)]);
  for (const path of iconPaths) if (path && !icons.has(path)) yield `The icon ${path} is absent, empty or too large`;
  const unreached = [...attributes.keys()].filter((name) => Number(/^MIDlet-(\d+)$/.exec(name)?.[1]) > midlets.length);
  if (unreached.length > 0) yield `A gap in the MIDlets' numbers leaves out ${few(unreached)}`;
}

function* classDepartures({ references: { own, invalid, classes } }: Candidate): Generator<string> {
  if (invalid.length > 0) yield `Some class files are invalid, or not where their names say: ${few(invalid)}`;
  const absent = [...classes].filter((name) => !apiTitleOf(name));
  if (absent.length > 0) yield `Its code names classes that it does not hold: ${few(absent.map(dotted))}`;
  const intruders = [...own.keys()].filter((name) => /^javax?\//.test(name));
  if (intruders.length > 0) yield `It holds classes in the platform's packages: ${few(intruders.map(dotted))}`;
}

function few(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length - MOST_NAMED;
  return distinct.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
