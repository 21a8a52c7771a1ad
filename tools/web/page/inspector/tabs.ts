import { signal } from '@preact/signals';

/** Each tab, with its picture as an outline on a 24-unit square. */
export const TABS = {
  lifecycle: 'M19.5 10A8 8 0 0 0 6 6.5L4 9M4 4.5V9h4.5M4.5 14A8 8 0 0 0 18 17.5l2-2.5M20 19.5V15h-4.5',
  memory: 'M6 6h12v12H6zM10 10h4v4h-4zM9.5 3v3M14.5 3v3M9.5 18v3M14.5 18v3M3 9.5h3M3 14.5h3M18 9.5h3M18 14.5h3',
  threads: 'M3 6h8M15 6h6M3 12h3M10 12h11M3 18h11M18 18h3',
  profile: 'M3 13h4l3-8 4 14 3-6h4',
  records: 'M5 6c0-4 14-4 14 0s-14 4-14 0v12c0 4 14 4 14 0V6M5 12c0 4 14 4 14 0',
  network: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  log: 'M4 7l5 5-5 5M12 18h8',
};

export type Tab = keyof typeof TABS;

/** The inspector opens again on the tab where it was closed. */
export const currentTab = signal<Tab>('lifecycle');
