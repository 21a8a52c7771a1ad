import type { Caller, Consent, HttpCall, HttpRequest, Network } from '../../../runtime/index.ts';
import type { GatewayApi } from '../protocol.ts';

/** Hands requests to the page, which asks the user. */
export class PageNetwork implements Network {
  readonly offersLinks = true;
  gateway: GatewayApi | null = null;
  /** A copy of the user's decisions, since `checkPermission` cannot wait. The page goes by its own. */
  decisions: ReadonlyMap<string, boolean> = new Map();
  private calls = 0;

  consentFor(suiteId: string): Consent {
    const isAllowed = this.decisions.get(suiteId);
    if (isAllowed === undefined) return 'ask';
    return isAllowed ? 'allowed' : 'refused';
  }

  send(request: HttpRequest, suite: Caller): HttpCall {
    const gateway = this.gateway as GatewayApi;
    const call = ++this.calls;
    return { answer: gateway.send(call, request, suite), cancel: () => gateway.cancel(call) };
  }
}
