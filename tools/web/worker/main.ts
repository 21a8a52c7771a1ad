import { expose } from 'comlink';
import type { PendingDownload, WaitMessage } from '../protocol.ts';
import { ConnectedPhone } from './connected-phone.ts';
import { IndexedStorage } from './indexed-storage.ts';
import { RequestedAssets } from './requested-assets.ts';
import { SiteSuites } from './site-suites.ts';

const assets = new RequestedAssets(new URL('assets/', import.meta.url));
const reportDownload = (wait: PendingDownload | null): void => postMessage({ wait } satisfies WaitMessage);
const bundled = new SiteSuites(new URL('suites/', import.meta.url), assets, reportDownload);
expose(new ConnectedPhone(new IndexedStorage(), assets, bundled));
