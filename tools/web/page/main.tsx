import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { OFFER_PATH, type Offer } from '../../shared/offer.ts';
import { download } from '../download.ts';
import { AppContext } from './components/app-context.ts';
import { Page } from './components/page.tsx';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { language } from './language.ts';
import { App } from './model/app.ts';
import { followLinks } from './model/launch-link.ts';
import { offerFiles } from './model/offered-files.ts';
import { keepOffline } from './model/offline.ts';

const app = new App();
const { status } = app.session;

render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.body,
);
listenToKeyboard(app);
listenToGamepads(app);
followLinks(app.library, app.resume, app.notices);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = app.settings.stored.value.theme;
});

effect(() => {
  const { running } = status.value;
  document.title = running ? `${running.name} · Jamjar` : 'Jamjar';
});

// Some browsers ask the user, so wait until there is something to keep.
const isRunning = computed(() => status.value.running !== null);
const hasOwnSuites = computed(() => status.value.hasOwnSuites);
effect(() => {
  if (isRunning.value || hasOwnSuites.value) void app.persistence.protect();
});
effect(() => {
  if (app.dialog.value === 'library') void app.persistence.refresh();
});

// Storing the whole site would slow the downloads that the user may be waiting for.
effect(() => {
  if (app.session.isPrefetched.value) keepOffline();
});

await app.session.start();
// Offline there is no offer.
const offer: Offer | null = await download(OFFER_PATH).then(
  (response) => response.json(),
  () => null,
);
if (offer) offerFiles(offer, app.installer, app.notices);
if (offer?.isLive) (await import('./model/live-suite.ts')).followBuilds(app.session, app.notices);
