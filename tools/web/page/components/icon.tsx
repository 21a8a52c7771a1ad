import type { VNode } from 'preact';

/** Outlines on a 24-unit square. */
const PATHS = {
  add: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  folder: 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
  handset:
    'M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM9 6h6v6H9zM9 17h.1M12 17h.1M15 17h.1',
  receiver: 'M3 12.5c5-5 13-5 18 0l-2 3-4-1.5v-2.5c-2-.6-4-.6-6 0V14l-4 1.5z',
  pencil: 'M5 19l1-4L16 5l3 3L9 18z',
  speaker: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  bar: 'M3 12h18',
  chevron: 'M7 14l5-5 5 5',
  drop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
