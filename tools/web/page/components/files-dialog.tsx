import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ShelvedSuite } from '../../protocol.ts';
import { saveFile } from '../model/save-file.ts';
import { useApp } from './app-context.ts';
import { Dialog } from './dialog.tsx';
import { Icon } from './icon.tsx';

export function FilesDialog(): VNode {
  const { dialog, installer, notices, session } = useApp();
  const suites = useSignal<ShelvedSuite[]>([]);
  useEffect(() => {
    void session.ask((phone) => phone.listSuites()).then((list) => (suites.value = list ?? []));
  }, []);

  const withJar = async (suite: ShelvedSuite, use: (jar: File) => void) => {
    try {
      const bytes = await session.ask((phone) => phone.readJar(suite));
      if (bytes) use(new File([bytes.slice()], `${suite.name}.jar`, { type: 'application/java-archive' }));
    } catch (error) {
      dialog.value = null;
      notices.show({ tone: 'bad', title: `Could not get ${suite.name}`, details: [(error as Error).message] });
    }
  };
  const onClose = (choice: string) => {
    if (choice) void withJar(suites.value[Number(choice)], (jar) => installer.add([jar]));
    dialog.value = null;
  };

  return (
    <Dialog title="Game files" onClose={onClose}>
      <p class="hint">Each game is a JAR file, which you can keep and install again. It does not hold your saves.</p>
      <ul class="file-list">
        {suites.value.map((suite, index) => (
          <li key={index}>
            <span>
              <strong>{suite.name}</strong>
              <small class="hint">
                {suite.version}
                {suite.id === null && ', not installed'}
              </small>
            </span>
            {suite.id === null && (
              <button type="submit" class="button primary" value={index} aria-label={`Install ${suite.name}`}>
                Install
              </button>
            )}
            <button
              type="button"
              class="button"
              aria-label={`Download ${suite.name}`}
              onClick={() => withJar(suite, saveFile)}
            >
              <Icon name="drop" />
              Download
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
