/** The Web Lock that a page holds while it starts a game. The service worker stores no more of the site meanwhile. */
export const LAUNCH_LOCK = 'jamjar-launch';
