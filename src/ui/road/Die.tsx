import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dieView } from '../../game';
import { CarvedFace, CUBE_SIDES } from '../art';
import { send, useEvents, useView } from '../kit';
import { motionSeconds } from '../kit/motion';
import { jump, useFirings } from './firings';
import './die.css';

const TUMBLE_MS = 400;
const HOP = {
  transform: ['none', 'translateY(-46px) scale(1.15)', 'none', 'translateY(-9px) scale(1.03)', 'none'],
  offset: [0, 0.3, 0.62, 0.8, 1],
  easing: ['ease-out', 'ease-in', 'ease-out', 'ease-in'],
};

/** The cube's transform with that face up, and so many degrees short of it. */
function showing(face: number, x = 0, y = 0): string {
  return `rotateY(${y - CUBE_SIDES[face - 1].y}deg) rotateX(${x - CUBE_SIDES[face - 1].x}deg)`;
}

/** The die. It tumbles after a roll has been made, and any press settles it. `face` is the one it starts on. */
export function Die({ face, canRoll }: { face: number; canRoll: boolean }): JSX.Element {
  const { faces } = useView(dieView);
  const hop = useRef<HTMLDivElement>(null);
  const cube = useRef<HTMLDivElement>(null);
  const tumble = useRef<Animation[]>([]);
  useLayoutEffect(() => void (cube.current!.style.transform = showing(face)), []);

  useEvents((events, command) => {
    if (command) tumble.current.forEach((part) => part.finish());
    const rolled = events.findLast((event) => event.type === 'rolled' || event.type === 'sleeved');
    if (!rolled) return;
    const duration = 1000 * motionSeconds(TUMBLE_MS);
    cube.current!.dataset.face = String(rolled.face);
    cube.current!.style.transform = showing(rolled.face);
    if (duration === 0) return;
    // The browser plays these by itself, so the die stays smooth while the page is busy with the roll.
    const transform = [showing(rolled.face, 450, -630), showing(rolled.face)];
    tumble.current = [
      cube.current!.animate({ transform }, { duration, easing: 'cubic-bezier(0.33, 1, 0.68, 1)' }),
      hop.current!.animate(HOP, duration),
    ];
  });

  useFirings((event) => {
    if (event.type === 'pieceFired' && faces.some(({ carving }) => carving?.id === event.piece))
      jump(hop.current?.parentElement);
  });

  // A second way to roll, for the pointer. The card beside it is the one for keys and screen readers.
  return (
    <div
      class={`die ${canRoll ? 'die-ready' : ''}`}
      aria-hidden="true"
      onClick={() => canRoll && send({ type: 'roll' })}
    >
      <div ref={hop} class="die-hop">
        <div class="die-tilt">
          <div ref={cube} class="die-cube" data-face={face}>
            {faces.map(({ number, carving }, index) => (
              <div
                key={index}
                class="die-face"
                data-number={number}
                style={{ '--x': `${CUBE_SIDES[index].x}deg`, '--y': `${CUBE_SIDES[index].y}deg` }}
              >
                <CarvedFace number={number} carving={carving} size={88} />
              </div>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
