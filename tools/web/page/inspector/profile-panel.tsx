import type { VNode } from 'preact';
import type { FrameCost, ProfileView } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { Chart, roundAbove } from './chart.tsx';
import { formatMs, formatShare } from './format.ts';
import { FreezeButtons, isFrozen } from './freeze.tsx';
import { messages } from './messages.ts';
import { CodeName, Empty, Heading, ShareCell, Stats, useLimit } from './parts.tsx';
import { useView } from './use-view.ts';

const SPAN_MS = 10_000;
/** The figures are means over this long or, while the phone is frozen, those of the last frame. */
const MEAN_MS = 1000;

export function ProfilePanel(): VNode | null {
  const profile = useView('profile', 250);
  const t = messages().profile;
  if (profile === undefined) return null;
  return (
    <>
      {profile && <FrameStats {...profile} />}
      <Heading title={profile ? t.frame(profile.frameCount) : t.frames}>
        <FreezeButtons />
      </Heading>
      {profile ? <FrameCharts {...profile} /> : <Empty>{t.empty}</Empty>}
      {profile && <Methods {...profile} />}
    </>
  );
}

function FrameStats({ frames, now }: ProfileView): VNode {
  const t = messages().profile;
  const isRunning = useApp().session.status.value.running !== null;
  const live = isRunning ? frames : [];
  const recent = isFrozen.value ? live.slice(-1) : live.filter(({ at }) => at > now - MEAN_MS);
  const mean = (key: keyof FrameCost) => recent.reduce((sum, frame) => sum + frame[key], 0) / recent.length;
  const ifAny = (text: string) => (recent.length > 0 ? text : '–');
  const in3d = frames.some(({ triangles }) => triangles > 0) ? (['triangles', 'shadedPixels'] as const) : [];
  return (
    <Stats
      stats={[
        [t.rate, `${recent.length > 0 ? (1000 / mean('ms')).toFixed(1) : 0} fps`],
        [t.frameTime, ifAny(formatMs(mean('ms')))],
        [t.busy, ifAny(formatMs(mean('busyMs')))],
        [t.drawCalls, ifAny(mean('drawCalls').toFixed(0))],
        ...in3d.map((key) => [t[key], ifAny(mean(key).toFixed(0))] as const),
      ]}
    />
  );
}

function FrameCharts({ frames, now }: ProfileView): VNode {
  const t = messages().profile;
  const shown = frames.filter(({ at }) => at > now - SPAN_MS);
  const [times, ms, busyMs, drawCalls] = (['at', 'ms', 'busyMs', 'drawCalls'] as const).map((key) =>
    shown.map((frame) => frame[key]),
  );
  const common = { times, now, spanMs: SPAN_MS };
  return (
    <>
      <Chart
        {...common}
        label={t.timeChart}
        height={104}
        max={roundAbove(Math.max(...ms))}
        formatValue={(value) => `${value} ms`}
        series={[
          { label: t.frameTime, color: '--chart-1', variant: 'line', values: ms },
          { label: t.busy, color: '--accent', variant: 'area', values: busyMs },
        ]}
      />
      <Chart
        {...common}
        label={t.callsChart}
        height={76}
        max={roundAbove(Math.max(...drawCalls))}
        formatValue={String}
        series={[{ label: t.drawCalls, color: '--chart-3', variant: 'area', values: drawCalls }]}
      />
    </>
  );
}

function Methods({ methods, sampledMs }: ProfileView): VNode {
  const { session } = useApp();
  const t = messages().profile;
  const [limit, more] = useLimit(methods.length, 25);
  return (
    <>
      <Heading title={t.hottest}>
        <span class="note">{t.sampled(formatMs(sampledMs))}</span>
        <button type="button" class="button" onClick={() => session.ask((phone) => phone.inspector.resetSamples())}>
          {t.reset}
        </button>
      </Heading>
      {methods.length === 0 ? (
        <Empty>{t.noSamples}</Empty>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col">{t.method}</th>
              <th scope="col">{t.own}</th>
              <th scope="col">{t.total}</th>
            </tr>
          </thead>
          <tbody>
            {methods.slice(0, limit).map(({ name, ownMs, totalMs }) => (
              <tr key={name}>
                <ShareCell share={ownMs / sampledMs}>{name === null ? t.library : <CodeName name={name} />}</ShareCell>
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
