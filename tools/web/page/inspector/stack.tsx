import type { VNode } from 'preact';
import { CodeName } from './parts.tsx';

/** @param frames Innermost first. */
export function Stack({ frames }: { frames: readonly string[] }): VNode | null {
  if (frames.length === 0) return null;
  return (
    <ol class="stack">
      {frames.map((frame, depth) => (
        <li key={depth}>
          <CodeName name={frame} />
        </li>
      ))}
    </ol>
  );
}
