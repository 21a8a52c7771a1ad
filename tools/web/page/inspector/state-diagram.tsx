import type { VNode } from 'preact';
import { LIFECYCLE, type MidletState, type TraceEvent } from '../../../../runtime/index.ts';
import { messages } from './messages.ts';

const NODE = { width: 100, height: 34 };
const LINE_HEIGHT = 12;
const CENTRES: readonly (readonly [MidletState, number, number])[] = [
  ['Paused', 66, 56],
  ['Active', 304, 56],
  ['Destroyed', 185, 122],
];
const ARROWS: readonly { from: MidletState | null; to: MidletState; path: string; x: number; y: number }[] = [
  { from: null, to: 'Paused', path: 'M66 17v17', x: 66, y: 11 },
  { from: 'Paused', to: 'Active', path: 'M122 49H248', x: 185, y: 42 },
  { from: 'Active', to: 'Paused', path: 'M248 63H122', x: 185, y: 77 },
  { from: 'Paused', to: 'Destroyed', path: 'M66 79v31q0 12 12 12h51', x: 76, y: 137 },
  { from: 'Active', to: 'Destroyed', path: 'M304 79v31q0 12-12 12h-51', x: 294, y: 137 },
];

/** The calls that lead from one state to another when nothing goes wrong. */
function causesOf(from: MidletState | null, to: MidletState): string[] {
  const rules = LIFECYCLE.filter(
    (rule) =>
      rule.to === to && rule.from.includes(from) && rule.when.some((at) => at === 'called' || at === 'returned'),
  );
  return [...new Set(rules.map(({ cause }) => cause.replace(/\(.*/, '')))];
}

/** MIDP's three states. The current one is lit, and so is the way that led to it, unless that was a jump. */
export function StateDiagram({ last }: { last?: Extract<TraceEvent, { kind: 'transition' | 'jump' }> }): VNode {
  const state = last?.kind === 'jump' ? last.state : last?.to;
  const { states, stateIs, noState } = messages().lifecycle;
  return (
    <svg class="diagram" viewBox="0 0 370 154" role="img" aria-label={state ? stateIs(states[state]) : noState}>
      {ARROWS.map(({ from, to, path, x, y }, index) => {
        const isTaken = last?.kind === 'transition' && last.from === from && last.to === to;
        return (
          <g class={isTaken ? 'arrow lit' : 'arrow'} data-state={to} key={path}>
            <marker
              id={`head-${index}`}
              viewBox="0 0 8 8"
              refX="6"
              refY="4"
              markerWidth="5"
              markerHeight="5"
              orient="auto"
            >
              <path d="M0 0l8 4-8 4z" />
            </marker>
            <path d={path} marker-end={`url(#head-${index})`} />
            {causesOf(from, to).map((cause, line) => (
              <text
                key={cause}
                x={x}
                y={y + line * LINE_HEIGHT}
                class={isTaken && last.cause.startsWith(cause) ? 'lit' : ''}
              >
                {cause}
              </text>
            ))}
          </g>
        );
      })}
      {CENTRES.map(([name, x, y]) => (
        <g class={name === state ? 'node lit' : 'node'} data-state={name} key={name}>
          <rect x={x - NODE.width / 2} y={y - NODE.height / 2} {...NODE} rx={NODE.height / 2} />
          <text x={x} y={y}>
            {states[name]}
          </text>
        </g>
      ))}
    </svg>
  );
}
