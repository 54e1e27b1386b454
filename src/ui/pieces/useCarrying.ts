import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** A pointer that has gone this many pixels is dragging, not tapping. */
const DRAG_FROM = 8;

interface Carrying {
  /** The face whose carving is in hand, and the one that it is over. */
  held: number | null;
  aimed: number | null;
  press: (face: number) => void;
  /** For the element that holds the faces. */
  handlers: HTMLAttributes<HTMLDivElement>;
}

function faceOf(target: EventTarget | null): number | null {
  const button = target instanceof Element ? target.closest<HTMLElement>('.face') : null;
  return button && Number(button.dataset.face);
}

/** Carries a carving from face to face: by a drag, or by a press on each. */
export function useCarrying(
  canLift: (face: number) => boolean,
  move: (from: number, to: number) => void,
): Carrying {
  const [held, setHeld] = useState<number | null>(null);
  const [aimed, setAimed] = useState<number | null>(null);
  const drag = useRef<{ face: number; picture: HTMLElement; x: number; y: number; hasMoved: boolean }>(null);
  /** A drag ends in a click, which is no press. */
  const hasDragged = useRef(false);

  function putDown(from: number, to: number | null): void {
    setHeld(null);
    if (to !== null && to !== from) move(from, to);
  }

  function press(face: number): void {
    if (hasDragged.current) return;
    if (held !== null) putDown(held, face);
    else if (canLift(face)) setHeld(face);
  }

  function onPointerDown({ target, button, clientX: x, clientY: y }: PointerEvent): void {
    const face = faceOf(target);
    const isOnCarving = button === 0 && face !== null && canLift(face) && target instanceof HTMLCanvasElement;
    drag.current = isOnCarving ? { face, picture: target, x, y, hasMoved: false } : null;
  }

  const under = ({ clientX, clientY }: PointerEvent): number | null =>
    faceOf(document.elementFromPoint(clientX, clientY));

  function onPointerMove(event: PointerEvent): void {
    setAimed(under(event));
    const now = drag.current;
    if (!now || event.buttons === 0) return;
    const [dx, dy] = [event.clientX - now.x, event.clientY - now.y];
    if (!now.hasMoved && Math.hypot(dx, dy) < DRAG_FROM) return;
    now.hasMoved = true;
    now.picture.setPointerCapture(event.pointerId);
    now.picture.style.translate = `${dx}px ${dy}px`;
    now.picture.dataset.dragged = '';
    setHeld(now.face);
  }

  function release(to: number | null): void {
    const now = drag.current;
    drag.current = null;
    if (!now?.hasMoved) return;
    now.picture.style.translate = '';
    delete now.picture.dataset.dragged;
    hasDragged.current = true;
    setTimeout(() => (hasDragged.current = false));
    putDown(now.face, to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || held === null) return;
    event.preventDefault();
    setHeld(null);
  }

  return {
    held,
    aimed: held === null || aimed === held ? null : aimed,
    press,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp: (event) => release(under(event)),
      onPointerCancel: () => release(null),
      onPointerLeave: () => setAimed(null),
      onFocusIn: ({ target }) => setAimed(faceOf(target)),
      onKeyDown,
    },
  };
}
