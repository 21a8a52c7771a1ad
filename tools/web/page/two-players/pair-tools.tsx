import type { VNode } from 'preact';
import { SegmentedControl } from '../components/segmented-control.tsx';
import type { Action } from '../input/actions.ts';
import { codesOf, keyLabelOf } from '../input/bindings.ts';
import type { Pair } from './pair.ts';
import { pairMessages } from './pair-messages.ts';
import { SECOND_KEYS } from './second-keys.ts';

const ROWS = [
  ['move', ['up', 'left', 'down', 'right']],
  ['select', ['fire']],
  ['soft', ['soft1', 'soft2']],
  ['digits', ['5']],
] as const satisfies [string, Action[]][];

/** Chooses the second phone's game, and says whose keys are whose. */
export function PairTools({ pair }: { pair: Pair }): VNode {
  const { library, panel, selected } = pair.first;
  const suites = library.listing.value?.installed ?? [];
  const t = pairMessages();
  const choose = (list: HTMLSelectElement) => {
    const suite = suites.find(({ id }) => id === list.value);
    list.value = '';
    list.blur();
    panel.value = null;
    if (suite) void pair.play(suite);
  };
  return (
    <>
      <p class="hint" ref={revealTool}>
        {t.selected(pair.phones.indexOf(selected.value) + 1)}
      </p>
      <label class="setting second-game">
        {t.game}
        <select onChange={({ currentTarget }) => choose(currentTarget)}>
          <option value="">{t.choose}</option>
          {suites.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <SegmentedControl
        label={t.keys}
        options={[
          [true, t.split],
          [false, t.follow],
        ]}
        value={pair.isSplit.value}
        onChange={(isSplit) => (pair.isSplit.value = isSplit)}
      />
      {pair.isSplit.value && (
        <>
          <SplitKeys pair={pair} />
          <p class="hint">{t.gamepads}</p>
        </>
      )}
    </>
  );
}

/** The tool moves to the top of its panel when the second phone is added. */
function revealTool(part: HTMLElement | null): void {
  part?.closest('.panels')?.scrollTo(0, 0);
}

function SplitKeys({ pair }: { pair: Pair }): VNode {
  const { keyboard } = pair.first.settings.bindings.value;
  const sides = [new Map([...keyboard].filter(([code]) => !SECOND_KEYS.has(code))), SECOND_KEYS];
  const t = pairMessages();
  return (
    <table class="split-keys">
      <thead>
        <tr>
          <td />
          <th scope="col">{t.phone(1)}</th>
          <th scope="col">{t.phone(2)}</th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([row, actions]) => (
          <tr key={row}>
            <th scope="row">{t.rows[row]}</th>
            {sides.map((keys, side) => (
              <td key={side}>
                {actions
                  .flatMap((action) => codesOf(action, keys).slice(0, row === 'soft' ? 2 : 1))
                  .map((code) => (
                    <kbd key={code} class="cap">
                      {keyLabelOf(code).replace(/\b5$/, '0–9').replace('Comma', ',').replace('Period', '.')}
                    </kbd>
                  ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
