import { watch } from './context.ts';

/**
 * A reference to something that the platform holds for the suite: the pixels of an image, a sound. The engine watches
 * instances of this class, and the platform frees the thing once its handle cannot be reached. Keep the handle, not its id.
 */
export class Handle {
  constructor(readonly id: number) {
    watch(this);
  }
}
