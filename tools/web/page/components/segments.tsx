import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** A choice of one of a few. They are buttons, and not radios, so that the arrow keys stay the game's. */
export function Segments<Value>({ label, options, value, onChange }: Props<Value>): VNode {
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
