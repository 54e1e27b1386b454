import type { JSX } from 'preact';
import { t } from '../../data/text';
import type { DieView } from '../../game';
import { CarvedFace } from '../art';
import { Button, say } from '../kit';
import { FACE } from './words';

const FACES = t('骰子的六面，上下两两相对', 'The six faces; each is opposite the one above or below it');
const OPPOSITE = t('相对', 'opposite');
const BARE = t('未刻', 'Bare');
const SPOKEN = t('，{number} 点：', ', showing {number}: ');

interface FacesProps {
  faces: DieView['faces'];
  chosen: number | null;
  /** Where the chosen carving is about to go. */
  aimed?: number | null;
  onPress: (face: number) => void;
}

/** The six faces laid flat, in three opposite pairs. */
export function Faces({ faces, chosen, aimed, onPress }: FacesProps): JSX.Element {
  const button = ({ face, number, carving }: DieView['faces'][number]): JSX.Element => (
    <Button
      look="bare"
      class={`face ${carving ? `face-carved piece-${carving.colour}` : ''} ${face === aimed ? 'face-aimed' : ''}`}
      data-face={face}
      aria-pressed={face === chosen}
      onPress={() => onPress(face)}
    >
      <CarvedFace number={number} carving={carving} size={72} />
      <span class="sr-only">{say(FACE, { face }) + say(SPOKEN, { number })}</span>
      <small>{say(carving?.name ?? BARE)}</small>
    </Button>
  );
  return (
    <div class="faces" role="group" aria-label={say(FACES)}>
      {faces
        .filter(({ face, opposite }) => face < opposite)
        .map((upper) => (
          <div key={upper.face} class="faces-pair">
            {button(upper)}
            <small class="faces-link" aria-hidden="true">
              {say(OPPOSITE)}
            </small>
            {button(faces[upper.opposite - 1])}
          </div>
        ))}
    </div>
  );
}
