import type { JSX } from 'preact';
import type { FigureDef } from '../../data/content/figure';
import { TRAIT_IDS, type Grade, type TraitId } from '../../data/ids';
import { OLD_YAMA } from '../../data/story/oldYama';
import {
  bustOf,
  puppetName,
  puppetOf,
  soulPuppet,
  stillOf,
  type Picture,
  type PuppetId,
} from '../../render/art';
import { Painting, type ArtProps } from './Painting';

interface PortraitProps extends ArtProps {
  /** A speaker, an enemy, or the trait of a soul. */
  id: PuppetId | TraitId;
  /** For a pack's ghost. */
  figure?: FigureDef;
  /** Tints a soul. */
  grade?: Grade;
  /** The whole puppet on no ground, instead of its head in a roundel. */
  whole?: boolean;
}

function isTrait(id: string): id is TraitId {
  return TRAIT_IDS.some((trait) => trait === id);
}

export function Portrait({
  id,
  figure,
  grade = 'common',
  whole,
  size = 64,
  class: extra = '',
}: PortraitProps): JSX.Element {
  const draw = (): Picture => {
    const puppet = isTrait(id) && !figure ? soulPuppet(id, grade) : puppetOf(id as PuppetId, figure);
    return whole ? stillOf(puppet) : bustOf(puppet);
  };
  return (
    <Painting
      name={`${whole ? 'puppet' : 'bust'} ${puppetName(id, figure)} ${grade}`}
      draw={draw}
      size={size}
      class={whole ? extra : `art-portrait ${extra}`}
    />
  );
}

interface SoulPortraitProps extends Omit<PortraitProps, 'id' | 'grade'> {
  soul: { life: string; trait: TraitId; grade: Grade };
}

/** A soul looks like its trait, except the one that has a puppet of his own. */
export function SoulPortrait({ soul: { life, trait, grade }, ...rest }: SoulPortraitProps): JSX.Element {
  return <Portrait id={life === OLD_YAMA.id ? 'oldYama' : trait} grade={grade} {...rest} />;
}
