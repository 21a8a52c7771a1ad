import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';

const messages = defineMessages({ mute: 'Mute', volume: 'Volume' }, { 'zh-CN': { mute: '静音', volume: '音量' } });

export function VolumeControl(): VNode {
  const { settings } = useApp();
  const level = settings.loudness.value;
  return (
    <div class="volume">
      <button
        type="button"
        class="button bare"
        aria-label={messages().mute}
        aria-pressed={level === 0}
        onClick={() => settings.change({ muted: level > 0 })}
      >
        <Icon name={level === 0 ? 'muted' : 'speaker'} />
      </button>
      <input
        type="range"
        aria-label={messages().volume}
        min={0}
        max={1}
        step={0.05}
        value={level}
        onInput={({ currentTarget }) => settings.setVolume(currentTarget.valueAsNumber)}
        // Otherwise the arrow keys would go on moving the slider, and not the game.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </div>
  );
}
