import { expose } from 'comlink';
import { ConnectedPhone } from './connected-phone.ts';
import { IndexedStorage } from './indexed-storage.ts';
import { RequestedAssets } from './requested-assets.ts';
import { SiteSuites } from './site-suites.ts';

const assets = new RequestedAssets(new URL('assets/', import.meta.url));
expose(new ConnectedPhone(new IndexedStorage(), assets, new SiteSuites(new URL('suites/', import.meta.url))));
