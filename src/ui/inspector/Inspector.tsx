import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { entityOf, entityView, identify, type Session, type Thing } from '../../game';
import { Button, CloseButton, say, scene, Tabs, useRootFlag } from '../kit';
import { Components } from './Components';
import { Entity } from './Entity';
import { EntityLink } from './EntityLink';
import { toggleInspector } from './opening';
import { Ring } from './Ring';
import { Systems } from './Systems';
import { useInspection } from './useInspection';
import '../profiler/docked.css';
import './inspector.css';

const PAGES = {
  entity: t('实体', 'Entity'),
  systems: t('系统', 'Systems'),
  components: t('组件', 'Components'),
};
type PageId = keyof typeof PAGES;

const WORDS = {
  title: t('检视', 'Inspector'),
  fold: t('收起', 'Fold'),
  unfold: t('展开', 'Unfold'),
  hint: t(
    '点画面里的鬼差、魂魄、格子、恶鬼或建筑，或从“组件”里挑一个。检视开着时，点画面不会改动游戏。',
    'Press a courier, soul, tile, ghost or building in the picture, or pick one under Components. While this is open, such a press does nothing in the game.',
  ),
  ruler: t('看看阎王', 'Inspect the ruler'),
  unbuilt: t(
    '那里没有实体：还没建，或是已经不在了。',
    'There is no entity there: it is not built yet, or has gone.',
  ),
  also: t('此处还有', 'Also there'),
};

interface Picked {
  entity: number | null;
  /** All that lay under the press. Missing where it was not picked in the picture. */
  found?: number[];
}

interface InspectorProps {
  game: Session;
  /** The tick from which this page counts. */
  since?: number;
}

function Sheet({ game, since = 0 }: InspectorProps): JSX.Element {
  const [page, setPage] = useState<PageId>('entity');
  const [{ entity, found }, setPicked] = useState<Picked>({ entity: null });
  const [isFolded, setFolded] = useState(false);
  useRootFlag('inspecting');
  const inspection = useInspection(game, entity);
  const view = entity === null ? null : game.look(entityView, entity);
  const others = found?.filter((each) => each !== entity) ?? [];
  const picture = scene.value;

  function show(picked: Picked): void {
    setPicked(picked);
    setPage('entity');
    setFolded(false);
  }
  const pick = (next: number): void => show({ entity: next });
  function press(things: Thing[]): void {
    const entities = things.flatMap((thing) => game.look(entityOf, thing) ?? []);
    show({ entity: entities[0] ?? null, found: entities });
  }
  useLayoutEffect(() => {
    picture?.configure({ inspect: press });
    return (): void => picture?.configure({ inspect: null });
  }, [picture]);

  const entityPage = view ? (
    <Entity view={view} steps={inspection.steps} since={since} onPick={pick}>
      {others.length > 0 && (
        <p class="inspector-links">
          <span class="muted">{say(WORDS.also)}</span>
          {others.map((other) => (
            <EntityLink
              key={other}
              to={game.look(identify, other)}
              onPick={() => show({ entity: other, found })}
            />
          ))}
        </p>
      )}
    </Entity>
  ) : (
    <>
      <p role="status">{say(found ? WORDS.unbuilt : WORDS.hint)}</p>
      <Button small onPress={() => press([{ kind: 'ruler' }])}>
        {say(WORDS.ruler)}
      </Button>
    </>
  );

  return (
    <>
      {view?.thing && <Ring thing={view.thing} />}
      <section
        class="inspector docked paper"
        aria-label={say(WORDS.title)}
        data-folded={isFolded || undefined}
      >
        <header>
          <h2>{say(WORDS.title)}</h2>
          <Button small class="inspector-fold" onPress={() => setFolded(!isFolded)}>
            {say(isFolded ? WORDS.unfold : WORDS.fold)}
          </Button>
          <CloseButton onPress={toggleInspector} />
        </header>
        <Tabs
          label={say(WORDS.title)}
          tabs={Object.entries(PAGES).map(([id, name]) => ({ id: id as PageId, name: say(name) }))}
          current={page}
          onPick={setPage}
        >
          {page === 'entity' && entityPage}
          {page === 'systems' && <Systems tallies={new Map(inspection.systems)} />}
          {page === 'components' && <Components onPick={pick} />}
        </Tabs>
      </section>
    </>
  );
}

/** Looks inside the game on the stage. An entity's number means nothing in another world, so each gets a sheet of its own. */
export function Inspector(props: InspectorProps): JSX.Element {
  return <Sheet key={props.game} {...props} />;
}
