import type { VNode } from 'preact';
import type { HttpRequest } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import type { TrafficEntry } from './event-log.ts';
import { formatBytes, formatSeconds, hexOf } from './format.ts';
import { MessageForm } from './message-form.tsx';
import { messages } from './messages.ts';
import { PacketList } from './packet-list.tsx';
import { Empty, Heading } from './parts.tsx';

export function NetworkPanel(): VNode {
  const { traffic, packets } = useApp().session.eventLog;
  const entries = traffic.value;
  return (
    <>
      <MessageForm />
      {entries.length === 0 ? (
        packets.value.length === 0 && <Empty>{messages().network.empty}</Empty>
      ) : (
        <ul class="cards">
          {entries.map((entry) => (
            <li key={entry.id} class="exchange">
              {entry.kind === 'request' ? (
                <Request request={entry} />
              ) : entry.kind === 'received' ? (
                <Received entry={entry} />
              ) : (
                <Outgoing entry={entry} />
              )}
            </li>
          ))}
        </ul>
      )}
      <Consents />
      <PacketList />
    </>
  );
}

function Request({ request }: { request: Extract<TrafficEntry, { kind: 'request' }> }): VNode {
  const { at, method, address, sent, answer, durationMs } = request;
  const t = messages().network;
  const response = 'failure' in answer ? null : answer;
  const facts = [formatSeconds(Math.max(0, at - durationMs)), t.sent(formatBytes(sent.bytes))];
  facts.push('failure' in answer ? answer.failure : t.received(formatBytes(answer.bytes)), `${durationMs} ms`);
  return (
    <details>
      <summary>
        <Outline verb={method} address={address} facts={facts}>
          <span class="pill" data-tone={response && response.status < 400 ? 'good' : 'bad'}>
            {response?.status ?? t.failed}
          </span>
        </Outline>
      </summary>
      <HeaderList title={t.requestHeaders} headers={sent.headers} />
      {response && <HeaderList title={t.responseHeaders} headers={response.headers} />}
    </details>
  );
}

function Received({ entry }: { entry: Extract<TrafficEntry, { kind: 'received' }> }): VNode {
  const { at, sender, port, payload, isAccepted } = entry;
  const t = messages().network;
  const facts = [formatSeconds(at), typeof payload === 'string' ? payload : hexOf(Uint8Array.from(payload))];
  return (
    <Outline verb="SMS" address={`${sender} → ${port ?? t.inbox}`} facts={facts}>
      <span class="pill" data-tone={isAccepted ? 'good' : 'wary'}>
        {isAccepted ? t.delivered : t.dropped}
      </span>
    </Outline>
  );
}

function Outgoing({ entry }: { entry: Exclude<TrafficEntry, { kind: 'request' | 'received' }> }): VNode {
  const t = messages().network;
  const isDelivered = entry.kind === 'message' && entry.isDelivered;
  const payload = entry.kind === 'message' ? [entry.payload] : [];
  const facts = [formatSeconds(entry.at), ...payload.map((it) => (typeof it === 'string' ? it : hexOf(it)))];
  return (
    <Outline verb={entry.kind === 'message' ? 'SMS' : ''} address={entry.address} facts={facts}>
      <span class="pill" data-tone={isDelivered ? 'good' : 'wary'}>
        {isDelivered ? t.delivered : entry.kind === 'message' ? t.notSent : t.denied}
      </span>
    </Outline>
  );
}

function Outline(props: { verb: string; address: string; facts: string[]; children: VNode }): VNode {
  return (
    <span class="outline">
      <code>
        <b>{props.verb}</b> {props.address}
      </code>
      {props.children}
      <span class="note">{props.facts.join(' · ')}</span>
    </span>
  );
}

function HeaderList({ title, headers }: { title: string; headers: HttpRequest['headers'] }): VNode {
  return (
    <>
      <h2>{title}</h2>
      {headers.length === 0 ? (
        <p class="note">{messages().network.noHeaders}</p>
      ) : (
        <dl class="facts headers">
          {headers.map(([name, value], index) => (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

/** The suites that have asked for the network. It appears with the first of them. */
function Consents(): VNode | null {
  const { gateway } = useApp();
  const t = messages().network;
  const decisions = gateway.consents.decisions.value;
  if (decisions.length === 0) return null;
  return (
    <>
      <Heading title={t.permissions} />
      <ul class="cards consents">
        {decisions.map(({ id, name, isAllowed }) => (
          <li key={id}>
            <span>{name}</span>
            <span class="note">{isAllowed ? t.allowed : t.refused}</span>
            <button type="button" class="button" onClick={() => gateway.revoke(id)}>
              {isAllowed ? t.revoke : t.askAgain}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
