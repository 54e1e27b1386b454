import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BuildingId } from '../../data/ids';
import { buildingPicture } from '../../render/art';
import { Painting, type ArtProps } from './Painting';

interface BuildingPictureProps extends ArtProps {
  id: BuildingId;
  level: number;
}

/** A building by night; it wants a dark ground. */
export function BuildingPicture({ id, level, size = 120, class: extra }: BuildingPictureProps): JSX.Element {
  const picture = useMemo(() => {
    const { marks, bounds, rotor } = buildingPicture(id, level);
    return { bounds, marks: [...marks, ...(rotor?.marks ?? [])] };
  }, [id, level]);
  return <Painting picture={picture} size={size} shape={0.8} class={extra} />;
}
