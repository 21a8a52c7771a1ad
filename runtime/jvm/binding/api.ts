/** What the engine knows of an API. Each folder of `classlib/` is one API, and its `manifest.ts` describes it. */
import type { Flow } from '../../api/core/flow.ts';
import type { ApiInput } from '../../kernel/api-input.ts';
import type { CallSiteGenerator } from '../linking/call-sites.ts';
import type { JavaObject } from '../objects.ts';
import type { Declaration } from './declaration.ts';

/** Returns `null` if the suite may not use the address. */
export type ConnectionOpener = (address: string, mode: number) => Flow<JavaObject> | null;

/** Called between two steps with every `ApiInput`. It may change state, post events and wake threads. */
export type InputReceiver = (input: ApiInput) => void;

/** The exports of an API's `classes.ts`: its declarations, `open` if it has `schemes`, and `receive` if it has inputs. */
export interface ApiClasses {
  readonly open?: ConnectionOpener;
  readonly receive?: InputReceiver;
  readonly generateCallSite?: CallSiteGenerator;
  readonly [name: string]: Declaration | readonly Declaration[] | ((...args: never[]) => unknown) | undefined;
}

/** An API that phones had, whether or not Jamjar implements it. */
export interface KnownApi {
  /** What `inspect` and the manual call it. */
  readonly title: string;
  /** The prefixes of its classes' names. A class belongs to the API with the longest prefix that matches. */
  readonly prefixes: readonly string[];
}

export interface ApiManifest extends KnownApi {
  /** What a profile's `apis` calls it. */
  readonly id: string;
  /** Whether every handset has it. Any other API can name its classes by their simple names. */
  readonly isCore?: boolean;
  /** A large API gives `() => import('./classes.ts')`, and is then loaded only for a suite that names it. */
  readonly classes: ApiClasses | (() => Promise<ApiClasses>);
  /** Decides from a class file whether a large API is loaded, in place of the names in that file. */
  readonly isNeededBy?: (classFile: { text: string; version: number }) => boolean;
  /** Whether a suite's own class takes the place of one of the same name. Otherwise the platform's always wins. */
  readonly isReplaceable?: boolean;
  /** The values that it adds to `System.getProperty`. */
  readonly properties?: Readonly<Record<string, string>>;
  /** The `Connector` schemes that it opens. */
  readonly schemes?: readonly string[];
  /** The permissions that a suite has without asking, because nothing leaves the handset. */
  readonly permissions?: readonly string[];
  /**
   * On a handset that also has the API with this id, `Class.forName` does not find these classes, although they link.
   * Games look up a vendor's class to detect the phone's vendor, and then expect that vendor's key codes.
   */
  readonly hiddenBy?: string;
}

/** An API of the handset, with its code loaded. */
export interface LoadedApi {
  readonly manifest: ApiManifest;
  readonly declarations: readonly Declaration[];
  readonly open?: ConnectionOpener;
  readonly receive?: InputReceiver;
  readonly generateCallSite?: CallSiteGenerator;
  /** The classes that the suite has its own versions of. */
  readonly replaced?: ReadonlySet<string>;
}
