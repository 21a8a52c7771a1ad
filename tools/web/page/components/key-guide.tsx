import type { VNode } from 'preact';
import { useApp } from './app-context.ts';

type Guide = readonly (readonly [action: string, keys: readonly string[]])[];

const PLAYING: Guide = [
  ['Move', ['↑↓←→', 'WASD']],
  ['Select', ['Enter', 'Space']],
  ['Soft keys', ['Q', 'E']],
  ['Digits', ['0–9']],
  ['∗ and #', ['Z', 'X']],
  ['Clear', ['Backspace']],
  ['Call, end', ['Home', 'End']],
  ['Type text', ['T']],
];

const TYPING: Guide = [
  ['Type', ['A–Z', '0–9']],
  ['Move', ['↑↓←→']],
  ['Soft keys', ['F1', 'F2']],
  ['Select', ['Enter']],
  ['Clear', ['Backspace']],
  ['Call, end', ['Home', 'End']],
  ['Compose', ['F4']],
];

export function KeyGuide(): VNode {
  const { takesText } = useApp().session.status.value;
  return (
    <details class="panel key-guide" open>
      <summary class="panel-head">
        <h2>Keyboard</h2>
        {takesText && <span class="aside">A text field has the focus</span>}
      </summary>
      <dl>
        {(takesText ? TYPING : PLAYING).map(([action, keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
