import { expose } from 'comlink';
import { RequestedAssets } from '../../web/worker/requested-assets.ts';
import { BenchPhone } from './bench-phone.ts';

expose(new BenchPhone(new RequestedAssets(new URL('assets/', import.meta.url))));
