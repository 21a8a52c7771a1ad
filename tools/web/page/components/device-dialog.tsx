import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { PROFILES, type Profile, ProfileError } from '../../../../runtime/index.ts';
import { useApp } from './app-context.ts';
import { Dialog } from './dialog.tsx';
import { FileButton } from './file-button.tsx';

/** A profile is a page of JSON. Anything much larger is some other file. */
const MAX_PROFILE_BYTES = 1024 * 1024;

export function DeviceDialog(): VNode {
  const { dialog, session, settings } = useApp();
  const problem = useSignal<string | null>(null);
  const own = settings.ownProfile.value;
  const profiles = own ? [...PROFILES, own] : PROFILES;
  const { running } = session.status.value;

  const onClose = (choice: string) => {
    if (choice) settings.choose(profiles[Number(choice)]);
    dialog.value = null;
  };

  const load = async ([file]: File[]) => {
    try {
      if (file.size > MAX_PROFILE_BYTES) throw new ProfileError('It is too large to be a profile.');
      settings.chooseOwn(await file.text());
      dialog.value = null;
    } catch (error) {
      problem.value = `${file.name}: ${(error as Error).message}`;
    }
  };

  return (
    <Dialog title="Choose a handset" class="devices" onClose={onClose}>
      <p class="hint">
        Games and saves move with you.{running && <strong> Changing the handset ends {running.name}.</strong>}
      </p>
      <div class="device-list">
        {profiles.map((profile, index) => (
          <DeviceButton key={index} value={index} profile={profile} isCurrent={profile === settings.profile.value} />
        ))}
      </div>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="choices">
        <FileButton class="button" accept=".json" onFiles={load}>
          Load your own profile…
        </FileButton>
      </div>
    </Dialog>
  );
}

function DeviceButton({ value, profile, isCurrent }: { value: number; profile: Profile; isCurrent: boolean }): VNode {
  const { id, name, screen, heapKB, midp, keypad } = profile;
  const heap = heapKB >= 1024 ? `${Number((heapKB / 1024).toFixed(1))} MB` : `${heapKB} KB`;
  return (
    <button type="submit" class="device-choice" value={value} aria-current={isCurrent} autofocus={isCurrent}>
      <span class="miniature" data-device={id} style={{ '--aspect': screen.width / screen.height }} />
      <span>
        <strong>{name}</strong>
        <small>
          {screen.width}×{screen.height}
          {keypad.touch && ', touch'}
        </small>
        <small>
          MIDP {midp}, {heap}
        </small>
      </span>
    </button>
  );
}
