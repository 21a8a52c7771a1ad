import type { Profile } from '../../runtime/index.ts';
import type { Attributes } from './attributes.ts';
import type { PackedResource } from './resources.ts';

export interface BuildOptions {
  /** The handset that Java sources are compiled for, and for which the images' heap costs are calculated. */
  profile: Profile;
  /** Leaves the debugging tables out of Java classes. */
  release?: boolean;
  /** The character set of Java sources, over the one that their project gives. */
  charset?: string;
}

/** What a folder's sources become, in either language. */
export interface SuiteContents {
  attributes: Attributes;
  /** The JAR's files, apart from its manifest. */
  entries: PackedResource[];
  /** About likely mistakes in the folder. */
  warnings: string[];
  /** Whether a real phone could run the JAR. */
  runsOnPhone: boolean;
  /** Says so in a sentence, with the reason. */
  phoneNote: string;
}
