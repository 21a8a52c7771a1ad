import { signal } from '@preact/signals-core';
import type { Caller, HttpAnswer, HttpRequest, TraceEvent } from '../../../../runtime/index.ts';
import type { GatewayApi } from '../../protocol.ts';
import { defineMessages } from '../language.ts';
import { outsideAddress } from './addresses.ts';
import { Consents } from './consents.ts';
import type { Notices } from './notices.ts';
import { relay } from './relay.ts';

const messages = defineMessages(
  { link: (host: string) => `The game wants to open a page on ${host}`, open: 'Open' },
  { 'zh-CN': { link: (host) => `游戏想打开 ${host} 上的网页`, open: '打开' } },
);

export interface NetworkQuestion {
  readonly suite: Caller;
  readonly host: string;
  /** `undefined` if the user backed out, which refuses until the suite is next launched. */
  answer(isAllowed: boolean | undefined): void;
}

/** Sends the phone's network requests. The Worker can reach no other site, so the user's consent is enforced here. */
export class Gateway implements GatewayApi {
  readonly consents: Consents;
  readonly question = signal<NetworkQuestion | null>(null);
  private readonly calls = new Map<number, AbortController>();
  /** Settles when the question of this launch has been answered. */
  private asked: Promise<void> | null = null;
  private isOfferingLink = false;

  constructor(
    private readonly notices: Notices,
    consentsKey?: string,
  ) {
    this.consents = new Consents(consentsKey);
  }

  async send(call: number, request: HttpRequest, suite: Caller): Promise<HttpAnswer> {
    const url = outsideAddress(request.address, new URL(location.href));
    if (!url) return { failure: 'Suites may not use that address' };
    const controller = new AbortController();
    this.calls.set(call, controller);
    try {
      if (this.consents.allows(suite.id) === undefined) await this.ask(suite, url.host);
      if (!this.consents.allows(suite.id) || controller.signal.aborted) return { failure: 'The handset has no signal' };
      return await relay(url, request, controller.signal);
    } finally {
      this.calls.delete(call);
    }
  }

  cancel(call: number): void {
    this.calls.get(call)?.abort();
  }

  /** Revokes the user's decision about a suite, which will have to ask again. */
  revoke(suiteId: string): void {
    this.consents.forget((id) => id === suiteId);
    this.abortAll();
  }

  /** Aborts the pending requests, and any question about them. */
  abortAll(): void {
    for (const controller of this.calls.values()) controller.abort();
    this.question.peek()?.answer(undefined);
    this.asked = null;
  }

  handleEvents(events: readonly TraceEvent[]): void {
    for (const event of events) {
      if (event.kind === 'link') this.offerLink(event.address);
      else if (event.kind === 'end') this.abortAll();
    }
  }

  private ask(suite: Caller, host: string): Promise<void> {
    this.asked ??= new Promise((resolve) => {
      const answer = (isAllowed: boolean | undefined): void => {
        if (isAllowed !== undefined) this.consents.decide(suite, isAllowed);
        this.question.value = null;
        resolve();
      };
      this.question.value = { suite, host, answer };
    });
    return this.asked;
  }

  /** A later link does not replace one that is showing, so the button opens what the user has read. */
  private offerLink(address: string): void {
    const url = outsideAddress(address, new URL(location.href));
    if (!url || this.isOfferingLink) return;
    this.isOfferingLink = true;
    this.notices.show({
      tone: 'info',
      title: messages().link(url.host),
      details: [url.href.length > 200 ? `${url.href.slice(0, 200)}…` : url.href],
      action: { label: messages().open, run: () => void open(url, '_blank', 'noopener,noreferrer') },
      onDismiss: () => {
        this.isOfferingLink = false;
      },
    });
  }
}
