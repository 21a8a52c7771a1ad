import type { VNode } from 'preact';
import type { MidletState } from '../../../../runtime/index.ts';

const NODE = { width: 92, height: 32 };
const CENTRES: readonly (readonly [MidletState, number, number])[] = [
  ['Paused', 50, 27],
  ['Active', 270, 27],
  ['Destroyed', 160, 80],
];
const ARROWS = [
  { path: 'M102 21H217', label: 'startApp', x: 160, y: 15 },
  { path: 'M218 33H103', label: 'pauseApp', x: 160, y: 47 },
  { path: 'M50 48v20q0 12 12 12h45', label: 'destroyApp', x: 66, y: 94 },
  { path: 'M270 48v20q0 12-12 12h-45', label: 'destroyApp', x: 254, y: 94 },
];

/** MIDP's three states, with the current one lit. */
export function StateDiagram({ state }: { state: MidletState | null }): VNode {
  return (
    <svg class="diagram" viewBox="0 0 320 102" role="img" aria-label={state ? `State: ${state}` : 'No state yet'}>
      <marker id="arrowhead" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0l8 4-8 4z" />
      </marker>
      {ARROWS.map(({ path, label, x, y }) => (
        <g class="arrow" key={path}>
          <path d={path} marker-end="url(#arrowhead)" />
          <text x={x} y={y}>
            {label}
          </text>
        </g>
      ))}
      {CENTRES.map(([name, x, y]) => (
        <g class={name === state ? 'node lit' : 'node'} data-state={name} key={name}>
          <rect x={x - NODE.width / 2} y={y - NODE.height / 2} {...NODE} rx={NODE.height / 2} />
          <text x={x} y={y}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
