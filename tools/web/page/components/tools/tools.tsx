import type { VNode } from 'preact';
import { isRoomy } from '../../model/media.ts';
import { useApp } from '../app-context.ts';
import { GameShelf } from './game-shelf.tsx';
import { KeyGuide } from './key-guide.tsx';
import { QuickSaves } from './quick-saves.tsx';
import { ScreenTools } from './screen-tools.tsx';

/** What a player wants at hand while playing. */
export function Tools(): VNode {
  const { running, suite, replay } = useApp().session.status.value;
  return (
    <>
      {!running && !replay && isRoomy.value && <GameShelf />}
      {suite && !replay && <QuickSaves />}
      <ScreenTools />
      <KeyGuide />
    </>
  );
}
