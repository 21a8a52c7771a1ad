export { cardFileClass, openFile as open } from './card-file.ts';
export { fileConnectionTypes } from './FileConnection.ts';
export { fileNamesClass, fileSystemRegistryClass } from './FileSystemRegistry.ts';
export { fileStreamClasses } from './file-target.ts';
