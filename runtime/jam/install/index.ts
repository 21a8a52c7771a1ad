export type { BundledSuite } from './bundled.ts';
export type { ByteSource } from './byte-source.ts';
export { type Diagnostic, wordDiagnostic } from './diagnostic.ts';
export {
  areNamedAlike,
  groupFiles,
  isDescriptor,
  jarAddressIn,
  jarNamedBy,
  kindOfName,
  type SuiteFile,
  stemOf,
} from './files.ts';
export { InstallError, type InstallStatus } from './install-error.ts';
export type { InstallOptions, InstallResult } from './library.ts';
export { INSTALL_LIMITS } from './limits.ts';
export { groupByTitle } from './titles.ts';
export {
  type FoundSuite,
  type SkipCounts,
  type SkippedFile,
  type SkipReason,
  type SourceFile,
  SuiteWalk,
  type WalkStep,
} from './walk.ts';
export type { InstallWording } from './wording.ts';
export { decodeFileName } from './zip-directory.ts';
