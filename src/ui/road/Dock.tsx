import type { ComponentType, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../data/text';
import { descentView, runView, stepView, type Phase } from '../../game';
import { say, useEvents, useView } from '../kit';
import { motionSeconds } from '../kit/motion';
import { Aids } from './Aids';
import { useAutoRoll } from './autoRoll';
import { Contracts } from './Contracts';
import { Die } from './Die';
import { Encounter } from './Encounter';
import { Fight } from './Fight';
import { Fork } from './Fork';
import { Judgement } from './Judgement';
import { Land } from './Land';
import type { PhaseProps } from './parts';
import { Receipt } from './Receipt';
import { Roll } from './Roll';
import { Sleeve } from './Sleeve';
import { FloorEnd, Stairs } from './Stairs';
import './dock.css';
import './cards.css';
import './ways.css';
import './sheets.css';

const PHASES: Record<Phase, ComponentType<PhaseProps>> = {
  contract: Contracts,
  roll: Roll,
  fork: Fork,
  land: Land,
  event: Encounter,
  fight: Fight,
  judge: Judgement,
  receipt: Receipt,
};
const IN_DESCENT: typeof PHASES = { ...PHASES, contract: Stairs, receipt: FloorEnd };
const WITH_DIE: readonly Phase[] = ['roll', 'fork', 'land'];
/** The next cards can be pressed at once, but come to full strength only as the die or the walk ends. */
const REVEAL_MS = { roll: 260, tile: 90 };

/** The foot of the screen: whatever the road asks of the player now. */
export function Dock(): JSX.Element {
  const { phase, primary } = useView(stepView);
  const run = useView(runView);
  const element = useRef<HTMLElement>(null);
  const lastFace = useRef(4);
  lastFace.current = run?.move?.face ?? lastFace.current;

  useEvents((events, command) => {
    if (!command) return;
    const ms = events.reduce(
      (sum, event) =>
        sum +
        (event.type === 'rolled' || event.type === 'sleeved'
          ? REVEAL_MS.roll
          : event.type === 'walked'
            ? REVEAL_MS.tile * event.path.length
            : 0),
      0,
    );
    element.current?.style.setProperty('--reveal', `${motionSeconds(ms)}s`);
  });

  const dropOvertaken = useAutoRoll();
  const Step = (useView(descentView) ? IN_DESCENT : PHASES)[phase];
  return (
    <section
      ref={element}
      class="dock"
      data-covers
      data-phase={phase}
      aria-label={say(t('下一步', 'The next step'))}
    >
      <div class="dock-layout">
        {WITH_DIE.includes(phase) && (
          <div class="dock-dice">
            <Sleeve />
            <Die face={lastFace.current} canRoll={primary.type === 'roll'} />
          </div>
        )}
        <div key={phase} class="dock-step" onClickCapture={dropOvertaken}>
          <Step usual={primary} />
        </div>
        {phase !== 'contract' && phase !== 'receipt' && <Aids />}
      </div>
    </section>
  );
}
