import type { Network } from '../../runtime/index.ts';
import { exchange } from '../web/http.ts';
import { VIA_SUITE } from './via.ts';

/** What `--allow-network` gives every suite of the run. */
export const openNetwork: Network = {
  offersLinks: false,
  consentFor: () => 'allowed',
  send(request) {
    const controller = new AbortController();
    const marked = { ...request, headers: [...request.headers, ['Via', VIA_SUITE] as const] };
    return { answer: exchange(fetch, marked, controller.signal), cancel: () => controller.abort() };
  },
};
