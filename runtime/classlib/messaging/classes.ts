export { receive } from './inbox.ts';
export { messagingClasses, open } from './MessageConnection.ts';
