/** Small pieces that several panels use. */
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { messages } from './messages.ts';

/** Outlines on a 24-unit square. */
export const GLYPHS = {
  pause: 'M8 5v14M16 5v14',
  play: 'M7 5l12 7-12 7z',
  step: 'M5 5l10 7-10 7zM19 5v14',
  save: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  sweep: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
};

export function Glyph({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <p class="empty">{children}</p>;
}

export function Heading({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="heading">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Stats({ stats }: { stats: readonly (readonly [label: string, value: string])[] }): VNode {
  return (
    <dl class="figures">
      {stats.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A group of toggle buttons, of which one is pressed. */
export function Choice<Option extends string>(props: {
  label: string;
  options: Readonly<Record<Option, string>>;
  chosen: Signal<Option>;
}): VNode {
  const { label, options, chosen } = props;
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Option[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === chosen.value}
          onClick={() => {
            chosen.value = option;
          }}
        >
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

/** A table's cell that is shaded from its left edge by a share of its width. */
export function ShareCell({ share, children }: { share: number; children: ComponentChildren }): VNode {
  return (
    <th scope="row" class="share" style={{ '--share': `${(share * 100).toFixed(1)}%` }}>
      {children}
    </th>
  );
}

/** How much of a long list to draw, and the button that asks for more of it. */
export function useLimit(total: number, step: number): [limit: number, more: VNode | null] {
  const limit = useSignal(step);
  const showMore = (): void => {
    limit.value += step;
  };
  const more = (
    <button type="button" class="button more" onClick={showMore}>
      {messages().showMore}
    </button>
  );
  return [limit.value, total > limit.value ? more : null];
}

/** A class or method name, with its package and source position dimmed. */
export function CodeName({ name }: { name: string }): VNode {
  const [, before, middle, after] = name.match(/^((?:[a-z_][\w$]*\.)+(?=[A-Z]))?([^(]*)(.*)$/s) as RegExpMatchArray;
  return (
    <code class="code-name">
      {before && <span>{before}</span>}
      <wbr />
      {middle}
      <wbr />
      {after && <span>{after}</span>}
    </code>
  );
}
