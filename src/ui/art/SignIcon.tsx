import type { JSX } from 'preact';
import type { SignId } from '../../data/ventures/signs';
import { signPicture } from '../../render/art';
import { Painting, type ArtProps } from './Painting';

/** What a rule of the board is seen as. */
export function SignIcon({ sign, size = 28, class: extra }: ArtProps & { sign: SignId }): JSX.Element {
  return <Painting name={`sign ${sign}`} draw={() => signPicture(sign)} size={size} class={extra} />;
}
