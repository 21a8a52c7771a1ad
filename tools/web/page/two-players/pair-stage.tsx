import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { identityOf } from '../../../../runtime/index.ts';
import { rotateSize } from '../../../shared/frame.ts';
import { AppContext } from '../components/app-context.ts';
import { Screen } from '../components/screen.tsx';
import { Stage, useRoom } from '../components/stage.tsx';
import type { App } from '../model/app.ts';
import type { Pair } from './pair.ts';
import { pairMessages } from './pair-messages.ts';

/** In less room than this, the selected phone has the stage, and the other is a small screen on its button. */
const ROOM_FOR_BOTH = { width: 600, height: 480 };
const THUMBNAIL_SIDE = 96;

export function PairStage({ pair }: { pair: Pair }): VNode {
  const area = useRef<HTMLElement>(null);
  const room = useRoom(area) ?? ROOM_FOR_BOTH;
  const showsBoth = room.width >= ROOM_FOR_BOTH.width && room.height >= ROOM_FOR_BOTH.height;
  return (
    <main class={showsBoth ? 'two-phones both' : 'two-phones one'} ref={area}>
      {pair.phones.map((phone, index) => {
        const isSelected = phone.selected.value === phone;
        const { name, number } = identityOf(phone.session.phoneId);
        const select = () => phone.select();
        return (
          <AppContext.Provider key={index} value={phone}>
            <button type="button" class="phone-tab" aria-pressed={isSelected} onClick={select}>
              {!showsBoth && !isSelected && <Thumbnail phone={phone} />}
              <span>
                <strong>{pairMessages().phone(index + 1)}</strong> {number} <span class="name">{name}</span>
              </span>
            </button>
            {(showsBoth || isSelected) && (
              <section
                class="phone"
                aria-label={pairMessages().phone(index + 1)}
                // Two players' fingers would keep taking the panels from each other.
                onPointerDown={({ pointerType }) => pointerType === 'mouse' && select()}
              >
                <Stage Root="div" />
              </section>
            )}
          </AppContext.Provider>
        );
      })}
    </main>
  );
}

function Thumbnail({ phone: { session } }: { phone: App }): VNode {
  const { width, height } = rotateSize(session.appearance.value.screen, session.view.value.turns);
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  return (
    <span
      class="smooth"
      inert
      aria-hidden="true"
      style={{ '--screen-width': `${width * scale}px`, '--screen-height': `${height * scale}px` }}
    >
      <Screen />
    </span>
  );
}
