export type { BundledSuite } from './bundled.ts';
export { type Diagnostic, wordDiagnostic } from './diagnostic.ts';
export { areNamedAlike, groupFiles, isDescriptor, jarAddressIn, jarNamedBy, type SuiteFile } from './files.ts';
export { InstallError, type InstallStatus } from './install-error.ts';
export type { InstallOptions, InstallResult } from './library.ts';
export { INSTALL_LIMITS } from './limits.ts';
export type { InstallWording } from './wording.ts';
