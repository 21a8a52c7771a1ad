import type { InstalledSuite } from '../../runtime/index.ts';

/** What tells one build of a game from another. */
export interface Build extends Pick<InstalledSuite, 'name' | 'vendor' | 'fileName'> {
  /** The handset that it would be launched on now. */
  handset: { name: string; width: number; height: number };
}

export const screenOf = ({ handset }: Build): string => `${handset.width}x${handset.height}`;

const texts = new WeakMap<Build, string>();

/** The builds that have every word of a query somewhere in their name, vendor, file name, handset or screen. */
export function searchBuilds<Found extends Build>(builds: readonly Found[], query: string): Found[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return builds.filter((build) => words.every((word) => textOf(build).includes(word)));
}

/** Spaces are left out, so that "pacman" finds "Pac Man". */
function textOf(build: Build): string {
  const { name, vendor, fileName, handset } = build;
  const text =
    texts.get(build) ?? fold([name, vendor, fileName, handset.name, screenOf(build)].join('\n')).replaceAll(' ', '');
  texts.set(build, text);
  return text;
}

/** Drops case, accents, character width and punctuation. A screen may be 128×128, 128*128 or have a Cyrillic x. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\d)[×*х](?=\d)/g, 'x')
    .replace(/[\p{Diacritic}\p{P}]/gu, '');
}
