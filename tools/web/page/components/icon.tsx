import type { VNode } from 'preact';

/** Outlines on a 24-unit square. */
const PATHS = {
  add: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  library: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  handset:
    'M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM9 6h6v6H9zM9 17h.1M12 17h.1M15 17h.1',
  gamepad:
    'M7 7h10a5 5 0 0 1 5 5v1a5 5 0 0 1-9 3h-2a5 5 0 0 1-9-3v-1a5 5 0 0 1 5-5zM5.5 12h4M7.5 10v4M15.5 13h.1M18 11h.1',
  receiver: 'M3 12.5c5-5 13-5 18 0l-2 3-4-1.5v-2.5c-2-.6-4-.6-6 0V14l-4 1.5z',
  pencil: 'M5 19l1-4L16 5l3 3L9 18z',
  speaker: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  bar: 'M3 12h18',
  chevron: 'M7 14l5-5 5 5',
  drop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  back: 'M19 12H5M11 6l-6 6 6 6',
  play: 'M8 5l11 7-11 7z',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.6l6.3-.8z',
  rewind: 'M11 6l-8 6 8 6zM21 6l-8 6 8 6z',
  link: 'M9 15l6-6M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  more: 'M5 12h.1M12 12h.1M19 12h.1',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  pulse: 'M2 12h5l3-8 4 16 3-8h5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  rotate: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  smooth: 'M4 20C4 10 10 4 20 4M11 20v-4h4v-4h5',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM9 13a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  film: 'M3 6h13v12H3zM16 10l5-3v10l-5-3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
