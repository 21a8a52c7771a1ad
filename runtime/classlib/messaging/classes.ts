export { messagingClass, openMessaging as open } from './message-connection.ts';
export { messageClasses } from './messages.ts';
