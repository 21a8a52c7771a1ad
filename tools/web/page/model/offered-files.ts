import { download } from '../../download.ts';
import { type Offer, offeredFilePath } from '../../offer.ts';
import type { Installer } from './installer.ts';
import type { Notices } from './notices.ts';

const ANSWERED_KEY = 'jamjar.answered-offer';

/** Offers to install the files that the server was given, unless this tab has answered already. */
export function offerFiles({ id, names }: Offer, installer: Installer, notices: Notices): void {
  if (names.length === 0 || sessionStorage.getItem(ANSWERED_KEY) === id) return;
  const fetchFile = async (name: string, index: number) =>
    new File([await (await download(offeredFilePath(index))).blob()], name);
  const install = () =>
    Promise.all(names.map(fetchFile)).then(
      (files) => installer.add(files),
      () => notices.show({ tone: 'bad', title: 'Could not fetch the files', details: ['Is jamjar still running?'] }),
    );
  notices.show({
    tone: 'info',
    title: names.length === 1 ? 'Install this file?' : `Install these ${names.length} files?`,
    details: [names.join(', ')],
    action: { label: 'Install', run: install },
    onDismiss: () => sessionStorage.setItem(ANSWERED_KEY, id),
  });
}
