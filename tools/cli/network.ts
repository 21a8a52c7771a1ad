import type { Network } from '../../runtime/index.ts';
import { VIA_SUITE } from './via.ts';

/** What `--allow-network` gives every suite of the run. */
export const openNetwork: Network = {
  offersLinks: false,
  consentFor: () => 'allowed',
  send(request) {
    const controller = new AbortController();
    const marked = { ...request, headers: [...request.headers, ['Via', VIA_SUITE] as const] };
    const answer = import('./http/secure-exchange.ts').then((http) => http.secureExchange(marked, controller.signal));
    return { answer, cancel: () => controller.abort() };
  },
};
