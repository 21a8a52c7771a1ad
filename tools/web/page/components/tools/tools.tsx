import type { VNode } from 'preact';
import { isWideWindow } from '../../model/media-queries.ts';
import { useApp } from '../app-context.ts';
import { ResumeOffer } from '../states/resume-offer.tsx';
import { GamePicker } from './game-picker.tsx';
import { KeyGuide } from './key-guide.tsx';
import { QuickSaves } from './quick-saves.tsx';
import { ScreenTools } from './screen-tools.tsx';
import { TwoPlayersTool } from './two-players-tool.tsx';

/** The tools that a player uses while playing. */
export function Tools(): VNode {
  const { pair, resume, session } = useApp();
  const { running, suite, replay } = session.status.value;
  return (
    <>
      {pair.value && <TwoPlayersTool />}
      {/* They appear together, or the offer would push the games from under the pointer. */}
      {!running && !replay && isWideWindow.value && resume.isListed.value && (
        <>
          <ResumeOffer class="tool" />
          <GamePicker />
        </>
      )}
      {suite && !replay && <QuickSaves suiteId={suite.id} />}
      <ScreenTools />
      {!pair.value?.isSplit.value && <KeyGuide />}
      {!pair.value && <TwoPlayersTool />}
    </>
  );
}
