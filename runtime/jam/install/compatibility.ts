import type { Profile } from '../../kernel/profile.ts';
import type { InstalledSuite } from '../suite.ts';
import { type Diagnostic, diagnostic } from './diagnostic.ts';
import { compareVersions } from './versions.ts';

type Requirements = Pick<InstalledSuite, 'name' | 'attributes'>;

/** Describes the MIDP or CLDC version that a suite requires and a handset lacks; `null` if there is none. */
export function unmetRequirement({ name, attributes }: Requirements, profile: Profile): Diagnostic | null {
  const layers = [
    { attribute: 'MicroEdition-Profile', layer: 'MIDP', has: profile.midp },
    { attribute: 'MicroEdition-Configuration', layer: 'CLDC', has: profile.cldc },
  ];
  for (const { attribute, layer, has } of layers) {
    const asked = attributes.get(attribute);
    if (!asked) continue;
    const pattern = new RegExp(String.raw`${layer}[-_ ]?(\d+(?:\.\d+)?)`, 'gi');
    const versions = [...asked.matchAll(pattern)].map(([, version]) => version);
    if (versions.length === 0 || versions.some((version) => compareVersions(version, has) > 0)) {
      return diagnostic('unmetRequirement', name, asked, profile.name, `${layer}-${has}`);
    }
  }
  return null;
}

/** Why a handset refuses a suite; `null` if it does not. */
export function incompatibility(suite: Requirements, profile: Profile): Diagnostic | null {
  return profile.acceptsAnySuite ? null : unmetRequirement(suite, profile);
}
