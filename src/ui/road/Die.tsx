import { gsap } from 'gsap';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { send, useEvents } from '../kit';
import { motionSeconds } from '../kit/motion';
import './die.css';

const TUMBLE_MS = 400;

/** Each face's place on the cube, in degrees, and its pips on a three-by-three grid read row by row from 1. */
const FACES = [
  { x: 0, y: 0, pips: [5] },
  { x: 90, y: 0, pips: [3, 7] },
  { x: 0, y: 90, pips: [3, 5, 7] },
  { x: 0, y: -90, pips: [1, 3, 7, 9] },
  { x: -90, y: 0, pips: [1, 3, 5, 7, 9] },
  { x: 0, y: 180, pips: [1, 3, 4, 6, 7, 9] },
];

function showing(face: number): gsap.TweenVars {
  return { rotationX: -FACES[face - 1].x, rotationY: -FACES[face - 1].y };
}

/** The die. It tumbles after a roll has been made, and any press settles it. `face` is the one it starts on. */
export function Die({ face, canRoll }: { face: number; canRoll: boolean }): JSX.Element {
  const hop = useRef<HTMLDivElement>(null);
  const cube = useRef<HTMLDivElement>(null);
  const tumble = useRef<gsap.core.Timeline>(null);
  useLayoutEffect(() => {
    gsap.set(cube.current, showing(face));
    return (): void => void tumble.current?.kill();
  }, []);

  useEvents((events, command) => {
    if (command) tumble.current?.progress(1).kill();
    const rolled = events.findLast((event) => event.type === 'rolled');
    if (!rolled) return;
    const duration = motionSeconds(TUMBLE_MS);
    cube.current!.dataset.face = String(rolled.face);
    gsap.set(cube.current, showing(rolled.face));
    if (duration === 0) return;
    tumble.current = gsap
      .timeline()
      .from(cube.current, { rotationX: '+=450', rotationY: '-=630', duration, ease: 'power2.out' })
      .fromTo(hop.current, { y: 0, scale: 1 }, { y: -46, scale: 1.15, duration: duration * 0.3 }, 0)
      .to(hop.current, { y: 0, scale: 1, duration: duration * 0.7, ease: 'bounce.out' }, duration * 0.3);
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
            {FACES.map(({ x, y, pips }) => (
              <div
                key={pips.length}
                class={`die-face die-face-${pips.length}`}
                style={{ '--x': `${x}deg`, '--y': `${y}deg` }}
              >
                {pips.map((cell) => (
                  <i key={cell} style={{ gridArea: `${Math.ceil(cell / 3)} / ${((cell - 1) % 3) + 1}` }} />
                ))}
              </div>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
