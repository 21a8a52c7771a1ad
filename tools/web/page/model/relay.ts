import type { HttpAnswer, HttpRequest } from '../../../../runtime/index.ts';
import { exchange, type Fetch, RequestRefused } from '../../http.ts';

/**
 * Makes a suite's request from a frame of its own, since the page's content security policy lets it reach no other
 * site. The frame's policy names one server. A page cannot see redirects, but the browser holds each to that policy.
 */
export async function relay(url: URL, request: HttpRequest, cancelled: AbortSignal): Promise<HttpAnswer> {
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
  const answer = await exchange(fetchInFrame, request, cancelled);
  frame.remove();
  return answer;
}
