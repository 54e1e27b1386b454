import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LESSONS, TUTORIAL_STEPS } from '../../data/story/lessons';
import { t } from '../../data/text';
import { lessonView, talliesView, type LessonView } from '../../game';
import { Portrait } from '../art';
import { announce, Button, panel, say, session, useRootFlag, useView } from '../kit';
import { useLapse } from './lapse';
import { leadTo } from './lead';

const STEP = t('引导 {step}/{steps} · {name}', 'Step {step} of {steps} · {name}');
const SHOW = t('带我去', 'Show me');
const GOT_IT = t('知道了', 'Got it');
const SKIP = t('跳过引导', 'Skip tutorial');

/** The `data-guide` of the control that the lesson is about. */
function targetOf({ id, place }: LessonView): string {
  const { phase, points } = LESSONS[id];
  if (points) return points;
  if (place.panel !== 'road') return `tab-${place.panel}`;
  return place.route ?? (phase === 'contract' ? 'contracts' : phase);
}

function isElsewhere(place: LessonView['place']): boolean {
  if (place.panel === 'road') return place.route !== undefined;
  const tab = 'tab' in place ? place.tab : undefined;
  return panel.value?.id !== place.panel || (tab !== undefined && panel.value.subject !== tab);
}

function Slip({ lesson, isBehind }: { lesson: LessonView; isBehind: boolean }): JSX.Element {
  const { id, step, speaker, name, text, place } = lesson;
  const [wasLed, setLed] = useState(false);
  useRootFlag('guiding', `${targetOf(lesson)} lesson-${id}`);
  function lead(): void {
    setLed(true);
    leadTo(place);
  }
  useEffect(() => announce(`${say(name)}: ${say(text)}`), []);
  return (
    <section class="inked lesson" data-testid="lesson" data-lesson={id}>
      <Portrait id={speaker} size={44} />
      <p class="muted">
        {step === null || isBehind
          ? say(name)
          : say(STEP, { step, steps: TUTORIAL_STEPS.length, name: TUTORIAL_STEPS[step - 1] })}
      </p>
      <p class="lesson-text">{say(text)}</p>
      <div class="lesson-buttons">
        {isElsewhere(place) && (
          // The story cannot start without the hall, so the primary button leads there, once.
          <Button small look="red" primary={id === 'build' && !wasLed && 'urgent'} onPress={lead}>
            {say(SHOW)}
          </Button>
        )}
        <Button small look="quiet" choice={{ command: { type: 'skipLesson', lesson: id } }}>
          {say(GOT_IT)}
        </Button>
        {step !== null && (
          <Button small look="quiet" choice={{ command: { type: 'skipTutorial' } }}>
            {say(SKIP)}
          </Button>
        )}
      </div>
    </section>
  );
}

/** The tutorial's furthest step so far. A lesson of an earlier one, such as a late first fight, bears no number. */
function useFurthestStep(step: number): number {
  const seen = useMemo(() => new Set<number>(), [session.value]).add(step);
  const hasWalked = (session.value?.look(talliesView).deliveries ?? 0) > 0;
  return Math.max(...seen, hasWalked ? LESSONS.build.step! : 0);
}

/** One of the cast says what to try, and the control for it glows. It never takes the screen over. */
export function Lesson(): JSX.Element | null {
  const lesson = useView(lessonView);
  const step = lesson?.step ?? 0;
  const isBehind = step < useFurthestStep(step);
  if (useLapse(lesson?.id)) return null;
  return lesson && <Slip key={`${lesson.id} ${lesson.place.panel}`} lesson={lesson} isBehind={isBehind} />;
}
