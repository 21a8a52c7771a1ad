import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { AppContext } from './components/app-context.ts';
import { Page } from './components/page.tsx';
import { listenToKeyboard } from './input/keyboard.ts';
import { App } from './model/app.ts';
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
const hasSuites = computed(() => status.value.suiteCount > 0);
effect(() => {
  if (hasSuites.value) void navigator.storage?.persist();
});

addEventListener('beforeunload', (event) => {
  if (phase.value.kind === 'frozen') event.preventDefault();
});

await app.session.start();
await offerFiles(app.installer, app.notices);
