import { expose } from 'comlink';
import { IndexedStorage } from './indexed-storage.ts';
import { Phone } from './phone.ts';
import { RequestedAssets } from './requested-assets.ts';
import { SiteSuites } from './site-suites.ts';

const assets = new RequestedAssets(new URL('assets/', import.meta.url));
expose(new Phone(new IndexedStorage(), assets, new SiteSuites(new URL('suites/', import.meta.url))));
