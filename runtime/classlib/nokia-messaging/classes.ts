export { receive } from '../messaging/inbox.ts';
export { messagingClasses, open } from './MessageConnection.ts';
