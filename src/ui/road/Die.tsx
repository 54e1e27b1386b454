import { gsap } from 'gsap';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dieView } from '../../game';
import { CarvedFace, CUBE_SIDES } from '../art';
import { send, useEvents, useView } from '../kit';
import { motionSeconds } from '../kit/motion';
import { jump, useFirings } from './firings';
import './die.css';

const TUMBLE_MS = 400;

function showing(face: number): gsap.TweenVars {
  return { rotationX: -CUBE_SIDES[face - 1].x, rotationY: -CUBE_SIDES[face - 1].y };
}

/** The die. It tumbles after a roll has been made, and any press settles it. `face` is the one it starts on. */
export function Die({ face, canRoll }: { face: number; canRoll: boolean }): JSX.Element {
  const { faces } = useView(dieView);
  const hop = useRef<HTMLDivElement>(null);
  const cube = useRef<HTMLDivElement>(null);
  const tumble = useRef<gsap.core.Timeline>(null);
  useLayoutEffect(() => {
    gsap.set(cube.current, showing(face));
    return (): void => void tumble.current?.kill();
  }, []);

  useEvents((events, command) => {
    if (command) tumble.current?.progress(1).kill();
    const rolled = events.findLast((event) => event.type === 'rolled' || event.type === 'sleeved');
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
