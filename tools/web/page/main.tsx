import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { download } from '../download.ts';
import { OFFER_PATH, type Offer } from '../offer.ts';
import { AppContext } from './components/app-context.ts';
import { Page } from './components/page.tsx';
import { listenToKeyboard } from './input/keyboard.ts';
import { App } from './model/app.ts';
import { followBuilds } from './model/live-suite.ts';
import { offerFiles } from './model/offered-files.ts';

const app = new App();
const { phase, status } = app.session;

render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.body,
);
listenToKeyboard(app);

effect(() => {
  const { running } = status.value;
  document.title = running ? `${running.name} · Jamjar` : 'Jamjar';
});

// Some browsers ask the user, so wait until there is something to keep.
const hasUserData = computed(() => status.value.hasOwnSuites || status.value.running !== null);
effect(() => {
  if (hasUserData.value) void navigator.storage?.persist();
});

addEventListener('beforeunload', (event) => {
  if (phase.value.kind === 'frozen') event.preventDefault();
});

await app.session.start();
const offer: Offer = await (await download(OFFER_PATH)).json();
offerFiles(offer, app.installer, app.notices);
if (offer.isLive) followBuilds(app.session, app.notices);
