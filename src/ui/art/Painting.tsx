import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../render/art';
import { showPrint } from './prints';
import './art.css';

export interface ArtProps {
  /** Width in CSS pixels at the normal text size; it grows with the text. */
  size?: number;
  class?: string;
}

interface PaintingProps extends ArtProps {
  size: number;
  /** The same name must always mean the same picture. */
  name: string;
  draw: () => Picture;
  /** Height over width. */
  shape?: number;
}

const PIXELS_PER_REM = 16;
/** Enough for a dense screen or larger text without painting again. */
const OVERSAMPLING = Math.min(3, Math.max(2, globalThis.devicePixelRatio ?? 1));

/** A picture in the page. It is decoration: the text beside it must say what it shows. */
export function Painting({ name, draw, size, shape = 1, class: extra = '' }: PaintingProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [size, size * shape].map((side) => Math.round(side * OVERSAMPLING));
  useLayoutEffect(() => showPrint(canvas.current!, name, draw), [name, width, height]);
  return (
    <canvas
      ref={canvas}
      class={`art ${extra}`}
      width={width}
      height={height}
      style={{ '--art-width': `${size / PIXELS_PER_REM}rem` }}
      aria-hidden="true"
    />
  );
}
