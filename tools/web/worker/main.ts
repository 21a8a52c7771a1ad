import { expose } from 'comlink';
import { IndexedStorage } from './indexed-storage.ts';
import { Phone } from './phone.ts';
import { RequestedAssets } from './requested-assets.ts';

expose(new Phone(new IndexedStorage(), new RequestedAssets(new URL('assets/', import.meta.url))));
