import type { Compiler } from './compiler.ts';
import { editorFiles } from './editor-files.ts';
import { frames } from './frames.ts';

/** The first that matches is used. A file that none takes is packed as it is. */
export const COMPILERS: readonly Compiler[] = [frames, editorFiles];
