import type { Network } from '../../runtime/index.ts';

/** What `--allow-network` gives every suite of the run. */
export const openNetwork: Network = {
  offersLinks: false,
  consentFor: () => 'allowed',
  send(request) {
    const controller = new AbortController();
    const answer = import('./http/exchange.ts').then(({ exchange }) => exchange(request, controller.signal));
    return { answer, cancel: () => controller.abort() };
  },
};
