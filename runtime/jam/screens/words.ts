const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** All that the phone's own screens say. */
export const WORDS = {
  open: 'Open',
  options: 'Options',
  select: 'Select',
  back: 'Back',
  cancel: 'Cancel',
  ok: 'OK',

  menu: 'Applications',
  position: (index: number, total: number) => `${index}/${total}`,
  midletCount: (midlets: number) => count(midlets, 'MIDlet'),
  notForThisPhone: 'Not for this phone',
  empty: 'Nothing here yet',
  emptyAdvice: 'Drop a .jar file on the phone to install it.',
  unreadable: (suites: number) => `${count(suites, 'suite')} unreadable`,
  reinstall: 'Install again',
  unreadableAdvice:
    'What the phone stored is damaged, or comes from a later release of Jamjar. The saves are still here. ' +
    'Install the same file again, or go back to that release.',

  details: 'Details',
  vendor: 'Vendor',
  version: 'Version',
  size: 'Size',
  needs: 'Needs',
  midlets: 'MIDlets',
  fileSize: (bytes: number) =>
    bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / (1024 * 1024)).toFixed(1)} MB`,

  remove: 'Remove',
  removeQuestion: (suite: string) => `Remove ${suite}?`,
  removeWarning: 'Its saves go with it.',

  starting: 'Starting...',
  paused: 'Paused',
  resume: 'Resume',
  end: 'End',

  incomingCall: 'Incoming call',
  caller: 'Private number',
  hangUp: 'Hang up',

  crash: 'Application error',
  crashed: (midlet: string) => `${midlet} has stopped`,
  stackFrame: (frame: string) => `at ${frame}`,
  problem: 'Cannot open',
} as const;
