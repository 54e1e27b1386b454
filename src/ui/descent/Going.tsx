import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { HELL_IDS, type EnemyId } from '../../data/ids';
import { t } from '../../data/text';
import { descentView, stepView, type Session } from '../../game';
import { keeper } from '../../storage';
import { Portrait } from '../art';
import { Button, rate, say, session, useEvents, useStage, useView } from '../kit';
import { descending } from '../kit/stage';
import { Offers } from '../pieces/Offers';
import { PlayScreen } from '../shell/PlayScreen';
import { DESCENT_NAME, edictWords, FLOORS } from './words';

const WORDS = {
  floor: t('第 {floor} 层', 'Floor {floor}'),
  of: t('共 {floors} 层', 'of {floors}'),
  leave: t('暂离', 'Leave'),
  unsaved: t(
    '没能保存：浏览器的存储已满或不可用。别关这一页。',
    'Not saved: the browser’s storage is full or denied. Keep this page open.',
  ),
};

function Standing({ onLeave }: { onLeave: () => void }): JSX.Element {
  const { floor, beaten, edicts } = useView(descentView)!;
  return (
    <section class="inked descent-standing" aria-label={say(DESCENT_NAME)}>
      <div>
        <h2>{say(WORDS.floor, { floor })}</h2>{' '}
        <small class="muted">
          {say(WORDS.of, { floors: FLOORS })}
          {edicts.length > 0 && ` · ${edictWords(edicts.length)}`}
        </small>
        <span class="descent-rungs" aria-hidden="true">
          {HELL_IDS.map((id, index) => (
            <i key={id} class={index < beaten ? 'beaten' : index === beaten ? 'next' : ''} />
          ))}
        </span>
      </div>
      <Button small look="quiet" onPress={onLeave}>
        {say(WORDS.leave)}
      </Button>
      {keeper.descents.fault.value && (
        <small class="bad" role="alert">
          {say(WORDS.unsaved)}
        </small>
      )}
    </section>
  );
}

/** Between floors the scene would show the realm, so the shaft hangs before it, with the next warden at its foot. */
function Shaft(): JSX.Element | null {
  const [{ next }, { phase }] = [useView(descentView)!, useView(stepView)];
  return next && phase === 'contract' ? (
    <div class="descent-shaft">
      <Portrait key={next.depth} id={next.warden as EnemyId} figure={next.figure} whole size={340} />
    </div>
  ) : null;
}

interface GoingProps {
  game: Session;
  onLeave: () => void;
  /** Its last receipt has been put away. */
  onOver: () => void;
}

/** The descent on the stage. Only its own steps move it: no time passes down there. */
export function Going({ game, onLeave, onOver }: GoingProps): JSX.Element | null {
  useStage(game);
  useLayoutEffect(() => {
    [descending.value, rate.value] = [game, 0];
    return (): void => void (descending.value = null);
  }, [game]);
  useEvents((events) => events.some(({ type }) => type === 'runClosed') && game.view().ended && onOver());
  // A descent that comes from an import or another tab gets new components.
  const key = useMemo(() => ({}), [game]);
  if (session.value !== game) return null;
  return (
    <>
      <Shaft />
      <PlayScreen key={key} roadOnly goal={<Standing onLeave={onLeave} />} />
      <Offers />
    </>
  );
}
