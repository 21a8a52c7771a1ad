import type { VNode } from 'preact';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { Picture } from '../picture.tsx';

/** A suite's icon, or else the first character of its name. */
export function SuiteIcon({ suite: { icon, name } }: { suite: Pick<LibrarySuite, 'icon' | 'name'> }): VNode {
  return (
    <span class="suite-icon" aria-hidden="true">
      {icon ? <Picture frame={icon} /> : [...name][0]}
    </span>
  );
}
