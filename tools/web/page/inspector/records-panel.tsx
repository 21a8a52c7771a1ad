import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { StoreView } from '../../../../runtime/index.ts';
import { language } from '../language.ts';
import { formatBytes, hexRows, textOf } from './format.ts';
import { messages } from './messages.ts';
import { Choice, Empty, Heading, useLimit } from './parts.tsx';
import { useView } from './use-view.ts';

const encoding = signal<'hex' | 'text'>('hex');

export function RecordsPanel(): VNode | null {
  const stores = useView('stores', 1000);
  const chosenName = useSignal<string | null>(null);
  const t = messages().records;
  if (stores === undefined) return null;
  if (!stores?.length) return <Empty>{stores ? t.noStores : t.empty}</Empty>;
  const chosen = stores.find(({ name }) => name === chosenName.value) ?? stores[0];
  return (
    <>
      <fieldset class="stores" aria-label={t.stores}>
        {stores.map(({ name, records, bytes }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen.name}
            onClick={() => {
              chosenName.value = name;
            }}
          >
            <b>{name}</b>
            <span>
              {t.recordCount(records.size)} · {formatBytes(bytes)}
            </span>
          </button>
        ))}
      </fieldset>
      <Store key={chosen.name} {...chosen} />
    </>
  );
}

function Store({ name, records, version, lastModified, isShared }: StoreView): VNode {
  const t = messages().records;
  const [limit, more] = useLimit(records.size, 25);
  const changed = new Date(lastModified).toLocaleString(language.value);
  return (
    <>
      <Heading title={name}>
        <Choice label={t.encoding} options={t.encodings} chosen={encoding} />
      </Heading>
      <p class="note">{[t.version(version), t.changed(changed), ...(isShared ? [t.shared] : [])].join(' · ')}</p>
      <ul class="cards">
        {[...records].slice(0, limit).map(([id, bytes]) => (
          <RecordCard key={id} id={id} bytes={bytes} />
        ))}
      </ul>
      {more}
    </>
  );
}

function RecordCard({ id, bytes }: { id: number; bytes: Uint8Array }): VNode {
  const [limit, more] = useLimit(bytes.length, 256);
  const shown = bytes.subarray(0, limit);
  return (
    <li class="record">
      <div class="heading">
        <h3>{messages().records.record(id)}</h3>
        <span class="note">{formatBytes(bytes.length)}</span>
      </div>
      {encoding.value === 'text' ? (
        <pre class="text">{textOf(shown)}</pre>
      ) : (
        <pre class="hex">
          {hexRows(shown).map(([offset, hex, text]) => (
            <span key={offset}>
              <i>{offset}</i> {hex} <b>{text}</b>
            </span>
          ))}
        </pre>
      )}
      {more}
    </li>
  );
}
