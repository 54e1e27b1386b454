import type { JSX } from 'preact';
import { CHAPTERS } from '../../data/story/chapters';
import { t, type Text } from '../../data/text';
import { endingView, goalView, type SceneView } from '../../game';
import { Button, Card, Checklist, EffectList, say, useView } from '../kit';
import { Sentences } from '../trial/Sentences';
import { leadTo } from './lead';
import { Rebirth } from './Rebirth';
import { replayed } from './replay';
import { chapterName } from './wording';

const GO = t('前往', 'Go there');
const OPENING = t('开场', 'Opening');
const CLOSING = t('结案', 'Closing');
const ENDING = t('重看结局', 'See the ending again');
const SO_FAR = t('前情', 'The story so far');
const YOUR_PAGE = t('你的那一页', 'Your own page');
const HEADING = t('照眼下的功过，你正走向这里', 'As things stand, you are heading here');
const UNSEEN = t('未见过的结局', 'An ending you have not seen');

/** The mirror's chapter is where the ruler learns that there will be a reckoning. */
const RECKONING_KNOWN_AFTER = 14;

function Watch({ scene, label }: { scene: SceneView['id']; label: Text }): JSX.Element {
  return (
    <Button small look="quiet" onPress={() => (replayed.value = scene)}>
      {say(label)}
    </Button>
  );
}

function Endings(): JSX.Element {
  const { reached, id, entry, all } = useView(endingView);
  return (
    <Card title={say(YOUR_PAGE)} class="quest">
      {reached && <p>{say(entry)}</p>}
      <ul class="stack">
        {all.map((ending) => (
          <li key={ending.id}>
            <strong>{say(ending.seen ? ending.title : UNSEEN)}</strong>
            <p class="muted">{say(ending.earnedBy)}</p>
            {!reached && ending.id === id && <p class="bad">{say(HEADING)}</p>}
          </li>
        ))}
      </ul>
      {reached && (
        <div class="row spread">
          <Watch scene="ending" label={ENDING} />
          <Rebirth />
        </div>
      )}
    </Card>
  );
}

/** The chapter in hand, and every scene before it to watch again. */
export function Chronicle(): JSX.Element {
  const { chapter, title, task, steps, obstacle, rewards } = useView(goalView);
  const done = chapter === null ? CHAPTERS.length : chapter - 1;
  const next = obstacle ?? steps.find((step) => !step.met);
  return (
    <>
      <Card title={chapter === null ? say(title) : `${chapterName(chapter)} · ${say(title)}`}>
        <p>{say(task)}</p>
        <Checklist items={steps} />
        <EffectList effects={rewards} />
        <div class="row spread">
          {chapter !== null && <Watch scene={`opening:${chapter}`} label={OPENING} />}
          {next && (
            <Button small onPress={() => leadTo(next.place)}>
              {say(GO)}
            </Button>
          )}
        </div>
      </Card>
      {done >= RECKONING_KNOWN_AFTER && <Endings />}
      <Sentences />
      {done > 0 && <h3>{say(SO_FAR)}</h3>}
      <ol class="chronicle">
        {CHAPTERS.slice(0, done).map((past, index) => (
          <li key={index}>
            <span>
              <small class="muted">{chapterName(index + 1)}</small> {say(past.title)}
            </span>
            <Watch scene={`opening:${index + 1}`} label={OPENING} />
            <Watch scene={`closing:${index + 1}`} label={CLOSING} />
          </li>
        ))}
      </ol>
    </>
  );
}
