/** What `import ... from 'jamjar'` gives: the runtime's public API on Node, the packer, and a handset for tests. */
export * from '../../runtime/index.ts';
export { assets } from '../cli/package-files.ts';
export { PackError } from '../pack/pack-error.ts';
export { apiJar, type PackedSuite, type PackOptions, type Part, packSuite } from '../pack/pack-suite.ts';
export { Handset } from './handset.ts';
export { type LaunchSuiteOptions, launchSuite, type TestHandset } from './test-handset.ts';
