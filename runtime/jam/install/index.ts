export type { BundledSuite } from './bundled.ts';
export { groupFiles, isDescriptor, jarAddressIn, jarNamedBy, type SuiteFile } from './files.ts';
export { InstallError, type InstallStatus } from './install-error.ts';
export type { InstallOptions, InstallResult } from './library.ts';
export { INSTALL_LIMITS } from './limits.ts';
