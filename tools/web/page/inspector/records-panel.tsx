import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { StoreView } from '../../../../runtime/index.ts';
import { language } from '../language.ts';
import { formatBytes, hexRows, textOf } from './format.ts';
import { Choice, Empty, Heading, useLimit } from './parts.tsx';
import { useView } from './use-view.ts';
import { words } from './words.ts';

const encoding = signal<'hex' | 'text'>('hex');

export function RecordsPanel(): VNode | null {
  const stores = useView('stores', 1000);
  const chosenName = useSignal<string | null>(null);
  const say = words().records;
  if (stores === undefined) return null;
  if (!stores?.length) return <Empty>{stores ? say.noStores : say.empty}</Empty>;
  const chosen = stores.find(({ name }) => name === chosenName.value) ?? stores[0];
  return (
    <>
      <fieldset class="stores" aria-label={say.stores}>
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
              {say.recordCount(records.size)} · {formatBytes(bytes)}
            </span>
          </button>
        ))}
      </fieldset>
      <Store key={chosen.name} {...chosen} />
    </>
  );
}

function Store({ name, records, version, lastModified, isShared }: StoreView): VNode {
  const say = words().records;
  const [limit, more] = useLimit(records.size, 25);
  const changed = new Date(lastModified).toLocaleString(language.value);
  return (
    <>
      <Heading title={name}>
        <Choice label={say.encoding} options={say.encodings} chosen={encoding} />
      </Heading>
      <p class="note">{[say.version(version), say.changed(changed), ...(isShared ? [say.shared] : [])].join(' · ')}</p>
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
        <h3>{words().records.record(id)}</h3>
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
