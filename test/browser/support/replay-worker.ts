import { RequestedAssets } from '../../../tools/web/worker/requested-assets.ts';
import { replay } from './replay.ts';

const assets = new RequestedAssets(new URL('assets/', import.meta.url));

self.onmessage = async ({ data }) =>
  postMessage(await replay(data, assets).catch((error) => JSON.stringify(error.stack)));
