import { type ModernFeature, modernFeatureNeeding } from '../../analysis/modern-features.ts';
import { type Diagnostic, wordDiagnostic } from './diagnostic.ts';

const UNPACK = 'Unpack it, and install the JAR from inside';

const FEATURES: Record<ModernFeature, string> = {
  concatenation: 'string concatenation by StringBuilder or invokedynamic',
  boxing: 'autoboxing',
  enums: 'enums',
  forEach: 'for-each loops over collections',
  lambdas: 'lambdas or method references',
  interfaceCode: 'default or static interface methods',
  assertions: 'assert',
  resources: 'try-with-resources',
  nullChecks: 'null checks by Objects.requireNonNull',
  records: 'records',
  patterns: 'patterns or exhaustive cases in a switch',
};

/** The sentence for each code of a `Diagnostic`. None has a full stop at its end. */
const ENGLISH = {
  // Parts of other sentences.
  some: (names: string[], rest: number) => names.join(', ') + (rest > 0 ? ` and ${rest} more` : ''),
  manifestOf: (jar: string) => `The manifest of ${jar}`,
  otherName: (described: string, jar: string, own: string) => `it describes "${described}", and ${jar} is "${own}"`,
  otherClass: (className: string, jar: string) => `it starts the class ${className}, which ${jar} lacks`,
  partOfApi: (api: string, members: string) => `a part of ${api} (${members})`,
  feature: (feature: ModernFeature) => FEATURES[feature],
  decoderFor: (decoder: string, paths: string) => `${decoder} (${paths})`,

  // Files that are not a whole archive.
  empty: (file: string) => `${file} is empty. Its download may have failed`,
  otherArchive: (file: string, format: string) => `${file} is a ${format} archive. ${UNPACK}`,
  jamjarFile: (file: string, kind: string) => `${file} is a Jamjar ${kind} file, not a JAR`,
  classFile: (file: string) => `${file} is a single class file, not a JAR`,
  windowsProgram: (file: string) => `${file} is a Windows program, not a JAR`,
  webPage: (file: string) => `${file} is a web page, not a JAR. Its download may have failed`,
  notArchive: (file: string) => `${file} is not a JAR, a JAD or a zip archive`,
  encrypted: (file: string) => `${file} is locked with a password. ${UNPACK}`,
  truncated: (file: string) => `${file} is cut off before its end. Download it again`,
  damaged: (file: string) => `${file} is damaged: its list of files cannot be read`,
  unreadable: (file: string, cause: string) => `${file} cannot be read: ${cause}`,
  otherMethod: (file: string, method: number) =>
    `${file} uses zip compression method ${method}, which is not supported. ${UNPACK}`,
  damagedEntry: (file: string, entry: string) => `${file} is damaged: ${entry} cannot be unpacked from it`,
  shorterThanDescribed: (cause: string, size: number, promised: number, jad: string) =>
    `${cause} (it has ${size} of the ${promised} bytes that ${jad} gives)`,

  // Limits.
  tooLarge: (file: string, megabytes: number) => `${file} is larger than ${megabytes} MB, which is the limit`,
  descriptorTooLarge: (jad: string, megabytes: number) =>
    `${jad} is larger than ${megabytes} MB, which is the limit for a descriptor`,
  unpacksTooLarge: (file: string, megabytes: number) =>
    `${file} unpacks to more than ${megabytes} MB, which is the limit`,
  tooManyEntries: (file: string, limit: number) => `${file} holds more than ${limit} files, which is the limit`,
  nestedTooDeep: (file: string, limit: number) => `${file} is inside ${limit} other archives, which is the limit`,

  // Other emulators' saves.
  noEmulatorSaves: (): string => 'It holds no saves of J2ME-Loader, KEmulator or FreeJ2ME-Plus',
  noRecords: (): string => 'The game has saved no records there',
  severalSaves: (suite: string, folders: string) =>
    `It holds several sets of saves of ${suite} (${folders}). Import only the folder that you want`,
  onlyOtherSaves: (suite: string, folders: string) =>
    `It holds no saves of ${suite}, only others (${folders}). Import only the folder that you want`,
  saveIsMissing: (file: string) => `${file} is missing. Copy the game's whole folder`,
  saveIsDamaged: (file: string) => `${file} is damaged`,

  // Files that are not one suite.
  notOneSuite: (): string => 'A suite is one JAR, with or without one JAD',
  severalJars: (file: string, count: number, names: string[]) =>
    `${file} holds ${count} JARs (${names.join(', ')}). Install it, and then choose one of them`,
  notDescriptor: (jad: string) => `${jad} is not a descriptor: it has no MIDlet attributes. Install the JAR without it`,
  namesNoJar: (jad: string) => `${jad} only describes a suite, and names no JAR in MIDlet-Jar-URL`,
  needsJar: (jad: string, jar: string) => `${jad} only describes a suite. It needs ${jar}: install the two together`,
  otherSuite: (jad: string, evidence: string, jar: string) =>
    `${jad} belongs to another suite: ${evidence}. Install ${jar} alone`,
  androidApp: (jar: string) => `${jar} is an Android app, not a J2ME suite`,
  holdsAndroidApp: (jar: string) => `${jar} holds an Android app, not a J2ME suite`,
  desktopProgram: (jar: string) => `${jar} is a desktop Java program, not a J2ME suite`,
  javaLibrary: (jar: string) => `${jar} is a Java library or desktop archive: it has no MIDlet in it`,
  sourceCode: (jar: string) => `${jar} holds source code, which must be built into a JAR first`,
  noSuite: (jar: string) => `${jar} is an archive with no J2ME suite in it`,
  lacksClass: (jar: string, className: string, midlet: string) =>
    `${jar} lacks the class ${className}, which "${midlet}" starts from`,

  // TypeScript suites.
  lacksScript: (jar: string, path: string) => `${jar} lacks its script, ${path}`,
  noFormatAttribute: (jar: string) => `${jar} has a script but no Jamjar-Suite-Format`,
  noScriptAttribute: (jar: string) => `${jar} has a Jamjar-Suite-Format but no Jamjar-Script`,
  invalidFormat: (jar: string, format: string) =>
    `${jar} gives Jamjar-Suite-Format as "${format}", which is no version`,
  laterFormat: (jar: string, format: string, known: number) =>
    `${jar} is in suite format ${format}, from a later release of Jamjar. This release reads format ${known}`,

  // The handset and its storage.
  unknownCharset: (charset: string) => `${charset} is not a character set that the handset knows`,
  unmetRequirement: (suite: string, asked: string, handset: string, has: string) =>
    `${suite} needs ${asked}, and the ${handset} has ${has}`,
  notInstalled: (): string => 'That suite is not installed',
  noSuchMidlet: (suite: string, asked: number, last: number) =>
    `${suite} has no MIDlet-${asked}; its last is MIDlet-${last}`,
  notStarted: (suite: string, cause: string) => `${suite} could not be started: ${cause}`,
  storageRefused: (cause: string) => `The handset's storage refused the suite: ${cause}`,
  storedJarLost: (suite: string) => `The stored JAR of ${suite} is missing or damaged. Install it again`,
  notDownloaded: (suite: string, cause: string) => `${suite} was not downloaded. ${cause}`,
  damagedDownload: (suite: string) => `The download of ${suite} is damaged, or from another release. Reload the page`,

  // Notes on a suite that is installed all the same.
  notUtf8: (file: string) =>
    `${file} is not UTF-8, so names from it may look wrong. To fix them, install it again with the charset setting that it was written in, such as GBK or windows-1251`,
  otherSize: (jad: string, described: string, jar: string, size: number) =>
    `${jad} gives the size ${described}, but ${jar} has ${size} bytes`,
  otherVersion: (jad: string, described: string, own: string) =>
    `${jad} gives the version ${described}; the JAR's own, ${own}, is used`,
  otherVendor: (jad: string, described: string, own: string) =>
    `${jad} gives the vendor "${described}"; the JAR's own, "${own}", is used`,
  unlistedMidlets: (jar: string) => `${jar} does not list its MIDlets, so they were found among its classes`,
  movedClass: (jar: string, listed: string, found: string) =>
    `${jar} lacks the class ${listed}, so ${found} is used instead`,
  noAttribute: (attribute: string, fallback: string) =>
    `The suite has no ${attribute}, so "${fallback}" is used instead`,
  mayNotRun: (cause: string) => `${cause}, so it may not run`,
  missingApis: (suite: string, apis: string[]) =>
    `${suite} uses what the handset lacks, and may not run or may do without: ${apis.join('; ')}`,
  modernJava: (suite: string, features: string[], handset: string) =>
    `${suite} was compiled for a later Java than the ${handset} has, and uses ${features.join(', ')}. Run it on the default handset, or build it for this one with "jamjar pack --device"`,
  silentSounds: (suite: string, decoders: string[]) =>
    `${suite} has sounds that will not be heard, because the handset lacks ${decoders.join('; ')}`,
};

/** A translation has this type, so one that lacks a sentence does not compile. */
export type InstallWording = typeof ENGLISH;

/** The language feature that needs a class or member which a run found missing. */
export function featureNeeding(member: string): string | undefined {
  const feature = modernFeatureNeeding(member);
  return feature ? FEATURES[feature] : undefined;
}

export function inEnglish(diagnostic: Diagnostic): string {
  return wordDiagnostic(diagnostic, ENGLISH);
}
