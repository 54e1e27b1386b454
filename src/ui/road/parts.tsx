import type { ComponentChildren, JSX } from 'preact';
import { TILES } from '../../data/road/routes';
import { GRADE_DEFS, TRAITS } from '../../data/road/souls';
import type { Choice, Command, SoulView, TilePreview } from '../../game';
import { tileColour } from '../../render/art/signs';
import { Icon, Portrait, PieceIcon, SignIcon } from '../art';
import { amount, Button, hanzi, language, say } from '../kit';
import type { ButtonProps } from '../kit/Button';
import { isOpenRoad } from './words';

/** What the dock tells each phase. */
export interface PhaseProps {
  usual: Command;
}

export function isUsual({ command }: Choice, usual: Command): boolean {
  return JSON.stringify(command) === JSON.stringify(usual);
}

const UNKNOWN_COLOUR = '#4a5266';

interface SealProps {
  /** Null is a tile beyond a fork. */
  tile: Pick<TilePreview, 'kind' | 'work' | 'waiter' | 'mark'> | null;
  size?: number;
}

function KindSeal({ tile, size = 36 }: SealProps): JSX.Element {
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

/** A tile's seal: its character in Chinese, its picture in English. A rule's sign takes the place of open road. */
export function TileSeal({ tile, size = 36 }: SealProps): JSX.Element {
  const { role, sign } = tile?.mark ?? {};
  if (!tile || !sign) return <KindSeal tile={tile} size={size} />;
  const isOpen = isOpenRoad(tile);
  return (
    <span class={`tile-marked tile-${role}`}>
      {!isOpen && <KindSeal tile={tile} size={size} />}
      <SignIcon sign={sign} size={size} class={isOpen ? '' : 'tile-sign'} />
    </span>
  );
}

/** The health that a tile is sure to cost, pinned to its seal. The words beside it say the same to a screen reader. */
export function HarmTag({ tile }: { tile: TilePreview | null }): JSX.Element | null {
  return tile?.harm ? (
    <b class="harm-tag" aria-hidden="true">
      −{amount(tile.harm)}
    </b>
  ) : null;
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
