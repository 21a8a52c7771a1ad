import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LibraryApi, LibrarySuite } from '../../../library-protocol.ts';
import { useApp } from '../app-context.ts';
import { Picture } from '../picture.tsx';

/** A frame of a suite that has been played, or else its icon, or else the first character of its name. */
export function SuiteIcon({ suite }: { suite: LibrarySuite }): VNode {
  const { session } = useApp();
  const [picture, setPicture] = useState<Awaited<ReturnType<LibraryApi['readPicture']>> | undefined>(undefined);
  useEffect(() => {
    session.ask(({ library }) => library.readPicture(suite.id)).then(setPicture, () => setPicture(null));
  }, [suite]);
  return (
    <span class={picture?.isIcon === false ? 'suite-icon played' : 'suite-icon'} aria-hidden="true">
      {picture ? <Picture frame={picture.frame} /> : picture === null && [...suite.name][0]}
    </span>
  );
}
