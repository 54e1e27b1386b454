import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paint, type Picture } from '../../render/art';
import './art.css';

export interface ArtProps {
  /** Width in CSS pixels at the normal text size; it grows with the text. */
  size?: number;
  class?: string;
}

interface PaintingProps extends ArtProps {
  size: number;
  /** Its bounds are fitted into the canvas. It is painted again whenever it is a new object. */
  picture: Picture;
  /** Height over width. */
  shape?: number;
}

const PIXELS_PER_REM = 16;
/** Enough for a dense screen or larger text without painting again. */
const OVERSAMPLING = 2.5;

function paintToFit(canvas: HTMLCanvasElement, picture: Picture): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { x, y, width, height } = picture.bounds;
  const scale = Math.min(canvas.width / width, canvas.height / height);
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(scale, scale);
  context.translate(-x - width / 2, -y - height / 2);
  paint(context, picture);
}

/** A picture in the page. It is decoration: the text beside it must say what it shows. */
export function Painting({ picture, size, shape = 1, class: extra = '' }: PaintingProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintToFit(canvas.current, picture);
  }, [picture, size, shape]);
  return (
    <canvas
      ref={canvas}
      class={`art ${extra}`}
      width={Math.round(size * OVERSAMPLING)}
      height={Math.round(size * shape * OVERSAMPLING)}
      style={{ '--art-width': `${size / PIXELS_PER_REM}rem` }}
      aria-hidden="true"
    />
  );
}
