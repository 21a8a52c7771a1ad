export { pushRegistryClass } from './PushRegistry.ts';
