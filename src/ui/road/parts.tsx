import type { ComponentChildren, JSX } from 'preact';
import { TILES } from '../../data/road/routes';
import { GRADE_DEFS, TRAITS } from '../../data/road/souls';
import type { Choice, Command, SoulView, TilePreview } from '../../game';
import { tileColour } from '../../render/art/signs';
import { Icon, Portrait, PieceIcon } from '../art';
import { Button, hanzi, language, say } from '../kit';
import type { ButtonProps } from '../kit/Button';

/** What the dock tells each phase. */
export interface PhaseProps {
  usual: Command;
}

export function isUsual({ command }: Choice, usual: Command): boolean {
  return JSON.stringify(command) === JSON.stringify(usual);
}

const UNKNOWN_COLOUR = '#4a5266';

/** A tile's seal: its character in Chinese, its picture in English. Null is a tile beyond a fork. */
export function TileSeal({
  tile,
  size = 36,
}: {
  tile: Pick<TilePreview, 'kind' | 'work' | 'waiter'> | null;
  size?: number;
}): JSX.Element {
  if (tile?.waiter) return <Portrait id={tile.waiter.soul?.trait ?? 'fresh'} size={size} />;
  if (tile?.work) return <PieceIcon piece={tile.work.piece} size={size} class="tile-picture" />;
  const kind = tile?.kind;
  if (kind && (language.value === 'en' || kind === 'plain'))
    return <Icon id={kind} size={size} class="tile-picture" />;
  const unknown = tile ? (
    '?'
  ) : (
    <svg viewBox="0 0 16 16">
      <path d="M1 8h14M4 8q4 0 10-6M4 8q4 0 10 6" />
    </svg>
  );
  return (
    <span
      class="tile-seal"
      style={{ '--size': `${size / 16}rem`, '--seal': kind ? tileColour(kind) : UNKNOWN_COLOUR }}
      aria-hidden="true"
    >
      {kind ? hanzi(TILES[kind].sign) : unknown}
    </span>
  );
}

export function SoulName({ soul: { name, grade, trait } }: { soul: SoulView }): JSX.Element {
  return (
    <span class={`soul-name grade-${grade}`}>
      <span>{say(name)} </span>
      <span class="soul-kind">
        {grade !== 'common' && <span class="soul-grade">{say(GRADE_DEFS[grade].name)} </span>}
        {say(TRAITS[trait].name)}{' '}
      </span>
    </span>
  );
}

interface ChoiceCardProps extends ButtonProps {
  heading: string;
  picture?: ComponentChildren;
}

/** A paper card that is a button. The primary one is lifted and lit. */
export function ChoiceCard({
  heading,
  picture,
  children,
  class: extra = '',
  ...button
}: ChoiceCardProps): JSX.Element {
  return (
    <Button look="bare" class={`choice paper ${extra}`} {...button}>
      <span class="choice-head">
        {picture}
        <span class="brush">{heading} </span>
      </span>
      <small class="choice-lines">{children}</small>
    </Button>
  );
}
