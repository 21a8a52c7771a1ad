import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';

/** The suites that have asked for the network. It appears with the first of them. */
export function NetworkPanel(): VNode | null {
  const { gateway } = useApp();
  const decisions = gateway.consents.decisions.value;
  if (decisions.length === 0) return null;
  return (
    <section class="panel network">
      <div class="panel-head">
        <h2>Network</h2>
      </div>
      <ul>
        {decisions.map(({ id, name, isAllowed }) => (
          <li key={id}>
            <span>{name}</span>
            <span class="hint">{isAllowed ? 'Allowed' : 'Refused'}</span>
            <button type="button" class="button" onClick={() => gateway.revoke(id)}>
              {isAllowed ? 'Revoke' : 'Ask again'}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
