import type { JSX } from 'preact';
import { t } from '../../data/text';
import { goalView, rewardCount, type Step } from '../../game';
import { Icon } from '../art';
import { amount, Badge, Button, openPanel, played, say, session, useView } from '../kit';
import { leadTo } from './lead';
import { Lesson } from './Lesson';
import { chapterName } from './wording';
import './goal.css';

const GOAL = t('当前目标', 'Current goal');
const DONE = t('已达成：', 'Done: ');
const FIRST = t('先要：', 'First: ');
const FASTER = t('想快些：', 'Faster: ');

const REWARDS = t('有赏可领', 'Claim rewards');

interface StepRowProps {
  step: Step;
  /** The one to work on now. */
  isNext: boolean;
  /** It is not a goal itself, but stands in the way of one. */
  isFirst?: boolean;
}

function StepRow({ step, isNext, isFirst }: StepRowProps): JSX.Element {
  const { what, have, need, met, place } = step;
  const shown = Math.min(have, need);
  return (
    <li
      class={`${met ? 'met' : ''} ${isNext ? 'goal-next' : ''}`}
      style={{ '--done': `${(100 * shown) / need}%` }}
    >
      <Button look="bare" class="goal-step" onPress={() => leadTo(place)}>
        {met && <span class="sr-only">{say(DONE)}</span>}
        <span>
          {isFirst && <span class="bad">{say(step.optional ? FASTER : FIRST)}</span>}
          {say(what)}
        </span>
        <span class="goal-count">
          {amount(shown)}/{amount(need)}
        </span>
      </Button>
    </li>
  );
}

function GoalCard(): JSX.Element {
  const { chapter, title, task, steps, obstacle } = useView(goalView);
  const next = obstacle ?? steps.find((step) => !step.met);
  return (
    <section key={chapter} class="paper goal" aria-label={say(GOAL)} data-testid="goal">
      <Button look="bare" class="goal-head" onPress={() => openPanel('quests', 'story')}>
        {chapter !== null && <span class="goal-chapter">{chapterName(chapter)}</span>}{' '}
        <span class="brush">{say(title)}</span>
      </Button>
      <p class="goal-task">{say(task)}</p>
      <ul>
        {steps.map((step, index) => (
          <StepRow key={index} step={step} isNext={step === next} />
        ))}
        {obstacle && <StepRow step={obstacle} isNext isFirst />}
      </ul>
    </section>
  );
}

function Rewards(): JSX.Element | null {
  const count = useView(rewardCount);
  if (count === 0) return null;
  return (
    <Button small class="inked goal-rewards" choice={{ command: { type: 'claimRewards' } }}>
      <Icon id="chest" /> {say(REWARDS)} <Badge count={count} />
    </Button>
  );
}

/** What to do next, and the way there. A game that is only being watched gets no lessons. */
export function Goal(): JSX.Element {
  return (
    <>
      <GoalCard />
      {session.value === played.value && (
        <>
          <Rewards />
          <Lesson />
        </>
      )}
    </>
  );
}
