import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { onFrame, onResize } from '../kit';

interface PlotProps {
  /** The values along the bottom, then one list for each colour. */
  data: (number | null)[][];
  colours: readonly string[];
  bars?: boolean;
  /** Frames to wait before redrawing, so that the charts do not all fall in one. */
  stagger: number;
}

const HEADROOM = 1.15;

function optionsOf({ colours, bars }: PlotProps): UPlot.Options {
  const paths = bars ? UPlot.paths.bars!({ size: [0.8] }) : undefined;
  return {
    width: 0,
    height: 0,
    padding: [2, 0, 1, 0],
    legend: { show: false },
    cursor: { show: false },
    axes: [{ show: false }, { show: false }],
    scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, (most || 1) * HEADROOM] } },
    series: [
      {},
      ...colours.map((colour) => ({
        stroke: colour,
        fill: bars ? colour : `${colour}26`,
        width: bars ? 0 : 1.5,
        points: { show: false },
        paths,
      })),
    ],
  };
}

/** A chart from zero up that fills its box. The figures beside it say what it shows. */
export function Plot(props: PlotProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(null);

  useEffect(() => {
    const chart = (plot.current = new UPlot(optionsOf(props), [], host.current!));
    const box = host.current!;
    const stop = onResize([box], () => chart.setSize({ width: box.clientWidth, height: box.clientHeight }));
    return (): void => {
      stop();
      chart.destroy();
    };
  }, []);

  useEffect(() => {
    let frames = props.stagger;
    const leave = onFrame(() => {
      if (frames-- > 0) return;
      leave();
      plot.current!.setData(props.data as UPlot.AlignedData);
    });
    return leave;
  }, [props.data]);

  return <div ref={host} class="lab-plot" aria-hidden="true" />;
}
