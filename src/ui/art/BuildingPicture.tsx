import type { JSX } from 'preact';
import type { BuildingId } from '../../data/ids';
import { buildingPicture, buildingStage, solidBounds, type Picture } from '../../render/art';
import { Painting, type ArtProps } from './Painting';

interface BuildingPictureProps extends ArtProps {
  id: BuildingId;
  level: number;
}

const MARGIN = 8;

/** Framed closely, and without the wide glows that the frame would cut off square. */
function closeUp(id: BuildingId, level: number): Picture {
  const { marks, bounds, rotor } = buildingPicture(id, level);
  const all = [...marks, ...(rotor?.marks ?? [])];
  const { x, y, width, height } = solidBounds({ marks: all, bounds });
  const spill = (mark: { at: { x: number; y: number }; radius: number }): number =>
    mark.radius - Math.min(mark.at.x - x, x + width - mark.at.x, mark.at.y - y, y + height - mark.at.y);
  return {
    marks: all.filter((mark) => mark.kind !== 'glow' || spill(mark) < MARGIN * 3),
    bounds: { x: x - MARGIN, y: y - MARGIN, width: width + MARGIN * 2, height: height + MARGIN * 2 },
  };
}

/** A building by night; it wants a dark ground. */
export function BuildingPicture({ id, level, size = 120, class: extra }: BuildingPictureProps): JSX.Element {
  return (
    <Painting
      name={`${id} ${buildingStage(id, level)}`}
      draw={() => closeUp(id, level)}
      size={size}
      shape={0.8}
      class={extra}
    />
  );
}
