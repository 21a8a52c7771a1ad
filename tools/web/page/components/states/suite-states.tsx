import type { VNode } from 'preact';
import type { StoredState } from '../../../../../runtime/index.ts';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { SavedAt, StatePicture, useStates } from './state-parts.tsx';

const messages = defineMessages(
  {
    title: 'Save states',
    none: 'It has none. A quick save makes one.',
    total: (size: string) => `They take ${size}. An exported one can be dropped on any page that has the same JAR.`,
    import: 'Import a state…',
    resume: 'Where you left off',
    slot: (slot: number) => `Slot ${slot}`,
    keptJar: (version: string, size: string) => `It runs version ${version}, whose JAR is kept for it (${size})`,
    continue: 'Continue',
    load: 'Load',
    export: 'Export',
    delete: 'Delete',
    of: (action: string, name: string) => `${action}: ${name}`,
  },
  {
    'zh-CN': {
      title: '即时存档',
      none: '还没有即时存档。',
      total: (size) => `共占用 ${size}。导出的文件可以拖到任何装有同一 JAR 的页面上。`,
      import: '导入即时存档…',
      resume: '上次玩到这里',
      slot: (slot) => `槽位 ${slot}`,
      keptJar: (version, size) => `它运行的是 ${version} 版，其 JAR 已为它保留（${size}）`,
      continue: '继续',
      load: '读取',
      export: '导出',
      delete: '删除',
      of: (action, name) => `${action}：${name}`,
    },
  },
);

const sizeOf = (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`;

/** The part of a game's details that lists its states. */
export function SuiteStates({ suite }: { suite: LibrarySuite }): VNode {
  const { saveStates } = useApp();
  const states = useStates(suite.id);
  const jars = new Map(states.map(({ jarHash, keptJarBytes }) => [jarHash, keptJarBytes]));
  const total = [...states.map(({ bytes }) => bytes), ...jars.values()].reduce((sum, bytes) => sum + bytes, 0);
  const t = messages();
  return (
    <section class="part">
      <header>
        <div>
          <h4>{t.title}</h4>
          <p class="hint">{states.length > 0 ? t.total(sizeOf(total)) : t.none}</p>
        </div>
        <FileButton class="button" accept=".state" onFiles={([file]) => saveStates.import(file)}>
          <Icon name="upload" />
          {t.import}
        </FileButton>
      </header>
      <StateList states={states} />
    </section>
  );
}

/** @param isRemoved A removed suite cannot load any. */
export function StateList({
  states,
  isRemoved,
}: {
  states: readonly StoredState[];
  isRemoved?: boolean;
}): VNode | null {
  if (states.length === 0) return null;
  return (
    <ul class="states">
      {states.map((state) => (
        <StateRow key={state.slot} state={state} isRemoved={isRemoved} />
      ))}
    </ul>
  );
}

function StateRow({ state, isRemoved }: { state: StoredState; isRemoved?: boolean }): VNode {
  const { dialog, saveStates } = useApp();
  const { slot, bytes, keptJarBytes, contents, problem } = state;
  const t = messages();
  const name = slot === 'resume' ? t.resume : t.slot(slot);
  const load = slot === 'resume' ? t.continue : t.load;
  const closeDialog = () => (dialog.value = null);
  const note = problem ?? (contents && keptJarBytes > 0 && t.keptJar(contents.suite.version, sizeOf(keptJarBytes)));
  return (
    <li>
      <StatePicture state={state} />
      <div>
        <strong>{name}</strong>
        <small class="hint">
          <SavedAt state={state} />
          {contents && ' · '}
          {sizeOf(bytes)}
        </small>
        {note && <small class="hint">{note}</small>}
        <div class="kept-actions">
          {contents && !isRemoved && (
            <Button aria-label={t.of(load, name)} onClick={async () => (await saveStates.load(state)) && closeDialog()}>
              {load}
            </Button>
          )}
          <Button aria-label={t.of(t.export, name)} disabled={bytes === 0} onClick={() => saveStates.export(state)}>
            {t.export}
          </Button>
          <Button variant="danger" aria-label={t.of(t.delete, name)} onClick={() => saveStates.delete(state)}>
            {t.delete}
          </Button>
        </div>
      </div>
    </li>
  );
}
