import { platform } from '../../core/context.ts';
import { scriptPort } from '../../platform/script.ts';

/** The handset's clock and properties. */
export class System {
  private constructor() {}

  /** The handset's date, in whole milliseconds since 1970. It is a `number`, and the same as `Date.now()`. */
  static currentTimeMillis(): number {
    return platform().suite.date();
  }

  /** A property of the handset, such as `microedition.locale` or `microedition.platform`. */
  static getProperty(key: string): string | null {
    return platform().suite.systemProperty(key);
  }

  /** Frees the objects and images that can no longer be reached. The handset does so anyway when it needs room. */
  static gc(): void {
    scriptPort().collect();
  }
}
