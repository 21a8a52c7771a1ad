import type { VNode } from 'preact';
import type { FrameCost, ProfileView } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { Chart, roundAbove } from './chart.tsx';
import { formatMs, formatShare } from './format.ts';
import { FreezeButtons, isFrozen } from './freeze.tsx';
import { CodeName, Empty, Figures, Heading, ShareCell, useLimit } from './parts.tsx';
import { useView } from './use-view.ts';
import { words } from './words.ts';

const SPAN_MS = 10_000;
/** The figures are means over this long or, while the phone is frozen, those of the last frame. */
const MEAN_MS = 1000;

export function ProfilePanel(): VNode | null {
  const profile = useView('profile', 250);
  const say = words().profile;
  if (profile === undefined) return null;
  return (
    <>
      {profile && <FrameFigures {...profile} />}
      <Heading title={profile ? say.frame(profile.frameCount) : say.frames}>
        <FreezeButtons />
      </Heading>
      {profile ? <FrameCharts {...profile} /> : <Empty>{say.empty}</Empty>}
      {profile && <Methods {...profile} />}
    </>
  );
}

function FrameFigures({ frames, now }: ProfileView): VNode {
  const say = words().profile;
  const recent = isFrozen.value ? frames.slice(-1) : frames.filter(({ at }) => at > now - MEAN_MS);
  const mean = (key: keyof FrameCost) => recent.reduce((sum, frame) => sum + frame[key], 0) / recent.length;
  const ifAny = (text: string) => (recent.length > 0 ? text : '–');
  return (
    <Figures
      figures={[
        [say.rate, `${recent.length > 0 ? (1000 / mean('ms')).toFixed(1) : 0} fps`],
        [say.frameTime, ifAny(formatMs(mean('ms')))],
        [say.busy, ifAny(formatMs(mean('busyMs')))],
        [say.drawCalls, ifAny(mean('drawCalls').toFixed(0))],
      ]}
    />
  );
}

function FrameCharts({ frames, now }: ProfileView): VNode {
  const say = words().profile;
  const shown = frames.filter(({ at }) => at > now - SPAN_MS);
  const [times, ms, busyMs, drawCalls] = (['at', 'ms', 'busyMs', 'drawCalls'] as const).map((key) =>
    shown.map((frame) => frame[key]),
  );
  const common = { times, now, spanMs: SPAN_MS };
  return (
    <>
      <Chart
        {...common}
        label={say.timeChart}
        height={104}
        max={roundAbove(Math.max(...ms))}
        formatValue={(value) => `${value} ms`}
        series={[
          { label: say.frameTime, color: '--chart-1', look: 'line', values: ms },
          { label: say.busy, color: '--accent', look: 'area', values: busyMs },
        ]}
      />
      <Chart
        {...common}
        label={say.callsChart}
        height={76}
        max={roundAbove(Math.max(...drawCalls))}
        formatValue={String}
        series={[{ label: say.drawCalls, color: '--chart-3', look: 'area', values: drawCalls }]}
      />
    </>
  );
}

function Methods({ methods, sampledMs }: ProfileView): VNode {
  const { session } = useApp();
  const say = words().profile;
  const [limit, more] = useLimit(methods.length, 25);
  return (
    <>
      <Heading title={say.hottest}>
        <span class="note">{say.sampled(formatMs(sampledMs))}</span>
        <button type="button" class="button" onClick={() => session.ask((phone) => phone.inspector.resetSamples())}>
          {say.reset}
        </button>
      </Heading>
      {methods.length === 0 ? (
        <Empty>{say.noSamples}</Empty>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col">{say.method}</th>
              <th scope="col">{say.own}</th>
              <th scope="col">{say.total}</th>
            </tr>
          </thead>
          <tbody>
            {methods.slice(0, limit).map(({ name, ownMs, totalMs }) => (
              <tr key={name}>
                <ShareCell share={ownMs / sampledMs}>
                  {name === null ? say.library : <CodeName name={name} />}
                </ShareCell>
                <td>{formatShare(ownMs / sampledMs)}</td>
                <td>{formatShare(totalMs / sampledMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </>
  );
}
