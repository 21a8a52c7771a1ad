import type { Compiler } from './compiler.ts';
import { editorFiles } from './editor-files.ts';
import { frames } from './frames.ts';

/** The first compiler that matches is used. Any other file is packed unchanged. */
export const COMPILERS: readonly Compiler[] = [frames, editorFiles];
