import type { Declaration } from '../binding/declaration.ts';
import { cardFileClass } from '../javax/microedition/io/file/card-file.ts';
import { fileConnectionTypes } from '../javax/microedition/io/file/FileConnection.ts';
import { fileNamesClass, fileSystemRegistryClass } from '../javax/microedition/io/file/FileSystemRegistry.ts';
import { fileStreamClasses } from '../javax/microedition/io/file/file-target.ts';
import { httpClasses } from '../javax/microedition/io/http-connection.ts';
import { messagingClass } from '../javax/wireless/messaging/message-connection.ts';
import { messageClasses } from '../javax/wireless/messaging/messages.ts';

export const connectionClasses: Declaration[] = [
  ...httpClasses,

  ...fileConnectionTypes,
  fileSystemRegistryClass,
  fileNamesClass,
  cardFileClass,
  ...fileStreamClasses,

  ...messageClasses,
  messagingClass,
];
