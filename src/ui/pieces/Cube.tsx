import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { DieView } from '../../game';
import { CarvedFace, CUBE_SIDES } from '../art';
import { announce, Button, say } from '../kit';
import { motionSeconds } from '../kit/motion';
import './die.css';

const THROW = t('掷着玩', 'Throw it for fun');
const THROWN = t('{number} 点。{carving}', '{number}. {carving}');
const THROW_MS = 800;
const DEGREES_A_PIXEL = 0.7;

type Turn = (typeof CUBE_SIDES)[number];

/** The nearest turn that shows this face, after so many more whole ones. */
function turnedTo(face: number, from: Turn, spins = 0): Turn {
  const near = (wanted: number, now: number): number =>
    wanted + 360 * (Math.round((now - wanted) / 360) + spins);
  return { x: near(-CUBE_SIDES[face - 1].x, from.x), y: near(-CUBE_SIDES[face - 1].y, from.y) };
}

/** The die in the round. It turns to `facing`, and under the pointer. A throw here changes nothing in the game. */
export function Cube({ faces, facing }: { faces: DieView['faces']; facing: number | null }): JSX.Element {
  const [turn, setTurn] = useState(() => turnedTo(facing ?? 1, CUBE_SIDES[0]));
  const [grip, setGrip] = useState<Turn | null>(null);
  const hop = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (facing !== null) setTurn((from) => turnedTo(facing, from));
  }, [facing]);

  function toss(): void {
    const { face, number, carving } = faces[Math.floor(Math.random() * faces.length)];
    setTurn((from) => turnedTo(face, from, 1));
    hop.current?.animate(
      { translate: ['0 0', '0 -22%', '0 0', '0 -6%', '0 0'], easing: 'ease-in-out' },
      1000 * motionSeconds(THROW_MS),
    );
    announce(say(THROWN, { number, carving: carving?.name ?? '' }));
  }

  function take(event: TargetedPointerEvent<HTMLElement>): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    setGrip({ x: turn.x + event.clientY * DEGREES_A_PIXEL, y: turn.y - event.clientX * DEGREES_A_PIXEL });
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (grip) setTurn({ x: grip.x - clientY * DEGREES_A_PIXEL, y: grip.y + clientX * DEGREES_A_PIXEL });
  }

  return (
    <div class="cube-table inked">
      <div
        ref={hop}
        class={`cube-hop ${grip ? 'cube-held' : ''}`}
        aria-hidden="true"
        onPointerDown={take}
        onPointerMove={drag}
        onLostPointerCapture={() => setGrip(null)}
      >
        <div class="cube-tilt">
          <div class="cube" style={{ transform: `rotateX(${turn.x}deg) rotateY(${turn.y}deg)` }}>
            {faces.map(({ face, number, carving }) => (
              <div
                key={face}
                style={{ '--x': `${CUBE_SIDES[face - 1].x}deg`, '--y': `${CUBE_SIDES[face - 1].y}deg` }}
              >
                <CarvedFace number={number} carving={carving} size={128} />
              </div>
            ))}
          </div>
        </div>
      </div>
      <Button small look="quiet" onPress={toss}>
        {say(THROW)}
      </Button>
    </div>
  );
}
