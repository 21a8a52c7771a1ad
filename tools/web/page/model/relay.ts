import type { HttpAnswer, HttpRequest } from '../../../../runtime/index.ts';
import { RequestRefused } from '../../../shared/http.ts';
import { exchange, type Fetch } from '../../fetch-exchange.ts';

/**
 * Provides a `fetch` that can reach one server. It runs in an iframe, since the page's content security policy lets it
 * reach no other site. A page cannot see redirects, but the browser checks each against the iframe's policy.
 */
export async function withRelay<Result>(url: URL, use: (fetch: Fetch) => Promise<Result>): Promise<Result> {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: 'relay.html' });
  const fetchInFrame: Fetch = async (_, options) => {
    await new Promise((resolve, reject) => {
      frame.addEventListener('load', resolve);
      options.signal?.addEventListener('abort', reject);
      document.body.append(frame);
    });
    const { contentDocument, contentWindow } = frame;
    if (!contentDocument || !contentWindow) throw new RequestRefused('This site does not let suites use the network');
    const policy = { httpEquiv: 'Content-Security-Policy', content: `connect-src ${url.origin}` };
    contentDocument.head.append(Object.assign(contentDocument.createElement('meta'), policy));
    return contentWindow.fetch(url.href, options);
  };
  try {
    return await use(fetchInFrame);
  } finally {
    frame.remove();
  }
}

/** Makes a suite's request. */
export function relay(url: URL, request: HttpRequest, cancelled: AbortSignal): Promise<HttpAnswer> {
  return withRelay(url, (fetch) => exchange(fetch, request, cancelled));
}
