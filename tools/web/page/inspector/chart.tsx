import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

export interface Series {
  readonly label: string;
  /** The name of a colour of the theme, such as `--accent`. */
  readonly color: string;
  readonly variant: 'area' | 'line' | 'dashes' | 'dots';
  readonly values: readonly (number | null)[];
}

interface ChartProps {
  /** The description for screen readers. */
  readonly label: string;
  readonly height: number;
  /** In milliseconds, rising. */
  readonly times: readonly number[];
  readonly now: number;
  readonly spanMs: number;
  /** Their number and their looks must not change. */
  readonly series: readonly Series[];
  readonly max: number;
  readonly formatValue: (value: number) => string;
}

/** A chart of recent values over time. */
export function Chart(props: ChartProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const created = new uPlot(optionsFor(element, latest), [], element);
    const observer = new ResizeObserver(() => created.setSize({ width: element.clientWidth, height: created.height }));
    observer.observe(element);
    plot.current = created;
    return () => {
      observer.disconnect();
      created.destroy();
    };
  }, []);
  useEffect(() => {
    plot.current?.setData([props.times, ...props.series.map(({ values }) => values)] as uPlot.AlignedData);
  });

  return (
    <figure class="chart">
      <div ref={box} role="img" aria-label={props.label} style={{ height: `${props.height}px` }} />
      <figcaption class="legend">
        {props.series.map(({ label, color, variant }) => (
          <span key={label} data-look={variant} style={{ '--color': `var(${color})` }}>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function optionsFor(element: HTMLElement, latest: { readonly current: ChartProps }): uPlot.Options {
  // A canvas cannot use CSS variables, so the element resolves each colour, on every draw because the theme can change.
  const paint =
    (name: string, opacity = 100) =>
    (): string => {
      element.style.color = `color-mix(in srgb, var(${name}) ${opacity}%, transparent)`;
      return getComputedStyle(element).color;
    };
  const axis: uPlot.Axis = {
    stroke: paint('--muted'),
    font: `11px ${getComputedStyle(element).fontFamily}`,
    grid: { stroke: paint('--line'), width: 1 },
    ticks: { show: false },
  };
  const timeRange = (): [number, number] => {
    const { now, spanMs } = latest.current;
    return [Math.max(0, now - spanMs), Math.max(now, spanMs)];
  };
  return {
    width: element.clientWidth,
    height: latest.current.height,
    padding: [8, 14, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: timeRange }, y: { range: () => [0, latest.current.max] } },
    axes: [
      { ...axis, size: 24, gap: 7, grid: { show: false }, values: (_, times) => times.map((ms) => `${ms / 1000} s`) },
      {
        ...axis,
        size: 54,
        splits: () => [0, 0.5, 1].map((share) => share * latest.current.max),
        values: (_, values) => values.map(latest.current.formatValue),
      },
    ],
    series: [
      {},
      ...latest.current.series.map(
        ({ color, variant }): uPlot.Series => ({
          stroke: paint(color),
          width: { area: 1.5, line: 1.5, dashes: 1.5, dots: 0 }[variant],
          fill: variant === 'area' ? paint(color, 16) : undefined,
          dash: variant === 'dashes' ? [5, 4] : undefined,
          points: { show: variant === 'dots', size: 6, width: 0, fill: paint(color) },
        }),
      ),
    ],
  };
}

/** The least of 2, 4, 6, 8, 10, 20 and so on that is above a value. Its half is round too. */
export function roundAbove(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return power * ([2, 4, 6, 8].find((step) => step * power > value) ?? 10);
}
