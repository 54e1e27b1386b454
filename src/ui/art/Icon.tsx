import type { JSX } from 'preact';
import { ACT_IDS, type ActId } from '../../data/road/enemies';
import { TILE_KINDS, type TileKind } from '../../data/road/routes';
import { actIcon, dieFace, thingIcon, tileSeal, type Picture, type ThingId } from '../../render/art';
import { Painting, type ArtProps } from './Painting';

export type IconId = ThingId | ActId | 'veiled' | TileKind;

function isAmong<Id extends string>(ids: readonly Id[], id: string): id is Id {
  return ids.some((each) => each === id);
}

function pictureOf(id: IconId): Picture {
  if (isAmong(TILE_KINDS, id)) return tileSeal(id, 'en');
  return id === 'veiled' || isAmong(ACT_IDS, id) ? actIcon(id) : thingIcon(id);
}

export function Icon({ id, size = 22, class: extra }: ArtProps & { id: IconId }): JSX.Element {
  return <Painting name={`icon ${id}`} draw={() => pictureOf(id)} size={size} class={extra} />;
}

export function DieFace({ face, size = 56, class: extra }: ArtProps & { face: number }): JSX.Element {
  return <Painting name={`die ${face}`} draw={() => dieFace(face)} size={size} class={extra} />;
}
