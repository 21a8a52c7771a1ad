import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Holdings, Picture } from '../../../../runtime/index.ts';
import { formatBytes } from './format.ts';
import { messages } from './messages.ts';
import { Choice, CodeName, Empty, Heading, ShareCell, useLimit } from './parts.tsx';
import { useView } from './use-view.ts';

const COLORS = { objects: '--chart-1', images: '--chart-2', sounds: '--chart-3', grids: '--accent' } as const;

const grouping = signal<'classes' | 'images'>('classes');

/** What a collection would leave on the heap. */
export function HoldingsView(): VNode | null {
  const holdings = useView('holdings', 1000);
  const t = messages().memory;
  if (!holdings) return null;
  const kinds = (Object.keys(COLORS) as (keyof typeof COLORS)[]).filter((kind) => holdings.totals[kind] > 0);
  return (
    <>
      <Heading title={t.holdings}>
        <Choice label={t.holdings} options={t.groupings} chosen={grouping} />
      </Heading>
      <div class="split">
        {kinds.map((kind) => (
          <span key={kind} style={{ flexGrow: holdings.totals[kind], '--color': `var(${COLORS[kind]})` }} />
        ))}
      </div>
      <p class="legend">
        {kinds.map((kind) => (
          <span key={kind} data-look="area" style={{ '--color': `var(${COLORS[kind]})` }}>
            {t.kinds[kind]} <b>{formatBytes(holdings.totals[kind])}</b>
          </span>
        ))}
      </p>
      {holdings.sceneBytes > 0 && <p class="note">{t.scenes(formatBytes(holdings.sceneBytes))}</p>}
      {grouping.value === 'classes' ? <Classes {...holdings} /> : <Images {...holdings} />}
    </>
  );
}

function Classes({ classes, totals }: Holdings): VNode {
  const t = messages().memory;
  const [limit, more] = useLimit(classes.length, 25);
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.className}</th>
            <th scope="col">{t.count}</th>
            <th scope="col">{t.size}</th>
          </tr>
        </thead>
        <tbody>
          {classes.slice(0, limit).map(({ name, count, bytes }) => (
            <tr key={name}>
              <ShareCell share={bytes / totals.objects}>{name === null ? t.other : <CodeName name={name} />}</ShareCell>
              <td>{name === null ? '' : count}</td>
              <td>{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

function Images({ images }: Holdings): VNode {
  const [limit, more] = useLimit(images.length, 48);
  if (images.length === 0) return <Empty>{messages().memory.noImages}</Empty>;
  return (
    <>
      <ul class="images">
        {images.slice(0, limit).map(({ id, width, height, bytes, thumbnail }) => (
          <li key={id}>
            <Thumbnail picture={thumbnail} />
            <b>{formatBytes(bytes)}</b>
            {width}×{height}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

function Thumbnail({ picture: { width, height, pixels } }: { picture: Picture }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const image = new ImageData(width, height);
    const rgba = new DataView(image.data.buffer);
    for (const [index, argb] of pixels.entries()) rgba.setUint32(index * 4, (argb << 8) | (argb >>> 24));
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [width, height, pixels]);
  return <canvas ref={canvas} width={width} height={height} />;
}
