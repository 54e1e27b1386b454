import { render, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Profiler } from '../../lab/profiler';
import { Sheet } from './Sheet';
import { useRootFlag } from '../kit';
import './docked.css';
import './profiler.css';

const REFRESH_MS = 500;

/** The sheet is a Preact root of its own, so that drawing it is timed as overhead and not as the game's interface. */
export function ProfilerOverlay({
  profiler,
  onClose,
}: {
  profiler: Profiler;
  onClose: () => void;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useRootFlag('profiling');
  useEffect(() => {
    const root = host.current!;
    const refresh = (): void => {
      profiler.begin('profiler');
      render(
        <Sheet live={profiler.recording()} onClear={() => profiler.restart()} onClose={onClose} />,
        root,
      );
      profiler.end();
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return (): void => {
      clearInterval(timer);
      render(null, root);
    };
  }, [profiler]);
  return <div ref={host} />;
}
