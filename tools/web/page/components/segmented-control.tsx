import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** A single choice among a few options. They are buttons and not radio buttons, so that the arrow keys still go to the game. */
export function SegmentedControl<Value>({ label, options, value, onChange }: Props<Value>): VNode {
  const labelId = useId();
  return (
    <div class="setting">
      <span id={labelId}>{label}</span>
      <fieldset class="segments" aria-labelledby={labelId}>
        {options.map(([option, text]) => (
          <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {text}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
