import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SpeakerId } from '../../data/ids';
import { CHAPTER_REWARDS, CHAPTERS } from '../../data/story/chapters';
import { t } from '../../data/text';
import { received, type SceneView } from '../../game';
import { Portrait } from '../art';
import { announce, Button, Dialog, EffectList, say, Stamp, useView } from '../kit';
import { replayed } from './replay';
import { CHAPTER_DONE, chapterName } from './wording';
import './theatre.css';

const NEXT = t('继续', 'Go on');
const SKIP = t('跳过', 'Skip');
const FINALE = t('终章', 'The ending');

export interface PlayProps {
  scene: SceneView;
  onOver: () => void;
}

function Heading({ scene: { part, chapter, title } }: { scene: SceneView }): JSX.Element {
  return (
    <header class="theatre-head">
      <h2>
        <small>{chapter === null ? say(FINALE) : chapterName(chapter)}</small> {say(title)}
      </h2>
      {part === 'closing' && <Stamp>{say(CHAPTER_DONE)}</Stamp>}
    </header>
  );
}

function Rewards({ chapter }: { chapter: number }): JSX.Element {
  const rewards = useView(received, [...CHAPTERS[chapter - 1].rewards, ...CHAPTER_REWARDS]);
  return (
    <div class="inked theatre-rewards">
      <EffectList effects={rewards} />
    </div>
  );
}

/** The lamp-lit screen. A puppet is brought on with its first line, and pressed to the cloth while it speaks. */
function Screen({
  cast,
  entered,
  speaker,
}: {
  cast: SpeakerId[];
  entered: SpeakerId[];
  speaker: SpeakerId;
}): JSX.Element {
  return (
    <div class="theatre-screen">
      {cast.map((id, place) => (
        <span
          key={id}
          class="theatre-puppet"
          data-faces={place < (cast.length - 1) / 2 || place === 0 ? 'right' : 'left'}
          data-state={id === speaker ? 'speaking' : entered.includes(id) ? 'listening' : 'waiting'}
        >
          <Portrait id={id} whole size={240} />
        </span>
      ))}
    </div>
  );
}

/** One scene, as a shadow play. */
export function Play({ scene, onOver }: PlayProps): JSX.Element {
  const [wanted, setLine] = useState(0);
  const { speeches, part, chapter } = scene;
  const line = Math.min(wanted, speeches.length - 1);
  const { speaker, name, text } = speeches[line];
  const speakers = speeches.map((speech) => speech.speaker);
  const cast = [...new Set(speakers)].sort((a, b) => Number(b === 'ruler') - Number(a === 'ruler'));
  useEffect(() => announce(`${say(name)}: ${say(text)}`), [line]);

  const next = (): void => (line + 1 < speeches.length ? setLine(line + 1) : onOver());
  return (
    <Dialog bare title={say(scene.title)} class="theatre" onClose={onOver}>
      <div class="theatre-booth" data-testid="scene" data-scene={scene.id}>
        <Heading scene={scene} />
        <div class="theatre-stage" onClick={next}>
          <Screen cast={cast} entered={speakers.slice(0, line)} speaker={speaker} />
        </div>
        <div class="paper ornate theatre-words">
          <h3>{say(name)}</h3>
          <p key={line}>{say(text)}</p>
          <footer>
            <span class="theatre-beads" aria-hidden="true">
              {speeches.map((_, index) => (
                <i key={index} class={index <= line ? 'told' : ''} />
              ))}
            </span>
            <Button look="quiet" onPress={onOver}>
              {say(SKIP)}
            </Button>
            <Button primary onPress={next}>
              {say(NEXT)}
            </Button>
          </footer>
        </div>
        {part === 'closing' && !replayed.value && <Rewards chapter={chapter!} />}
      </div>
    </Dialog>
  );
}
