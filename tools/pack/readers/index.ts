/**
 * `jamjar/readers`: the readers of the files that ../compilers writes. They are bundled into the suite that imports
 * them, so a reader and its format always match, and they may import only `jamjar/midp`.
 */
export {};
