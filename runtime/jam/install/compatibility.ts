import type { Profile } from '../../kernel/profile.ts';
import type { InstalledSuite } from '../suite.ts';
import { compareVersions } from './versions.ts';

type Demands = Pick<InstalledSuite, 'name' | 'attributes'>;

/** Says which version of MIDP or CLDC a suite asks for that a handset lacks; `null` if it lacks none. */
export function shortfall({ name, attributes }: Demands, profile: Profile): string | null {
  const layers = [
    { attribute: 'MicroEdition-Profile', pattern: /MIDP[-_ ]?(\d+(?:\.\d+)?)/gi, layer: 'MIDP', has: profile.midp },
    {
      attribute: 'MicroEdition-Configuration',
      pattern: /CLDC[-_ ]?(\d+(?:\.\d+)?)/gi,
      layer: 'CLDC',
      has: profile.cldc,
    },
  ];
  for (const { attribute, pattern, layer, has } of layers) {
    const asked = attributes.get(attribute);
    if (!asked) continue;
    const versions = [...asked.matchAll(pattern)].map(([, version]) => version);
    if (versions.length === 0 || versions.some((version) => compareVersions(version, has) > 0)) {
      return `${name} needs ${asked}, and the ${profile.name} has ${layer}-${has}`;
    }
  }
  return null;
}

/** Why a handset refuses a suite; `null` if it does not. */
export function incompatibility(suite: Demands, profile: Profile): string | null {
  return profile.acceptsAnySuite ? null : shortfall(suite, profile);
}
