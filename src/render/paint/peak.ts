/** A mountain in the blue-and-green manner: mineral colour at the top, washed out below, outlined in gold. */
import { blended, faded } from '../art/palette';
import type { Point } from '../geometry/shapes';
import { times } from '../maths';
import { across, downwards, fill, oval, stroke, through, type Brush } from './brush';
import { seeded, wobble, type Chance } from './chance';

export interface PeakColours {
  top: string;
  foot: string;
  line: string;
  ink: string;
}

export interface Peak extends Point {
  /** Half of its width at the foot. */
  reach: number;
  height: number;
  seed: number;
}

function outline({ x, y, reach, height, seed }: Peak): Point[] {
  const lean = wobble(seed) * 0.3;
  const steps = Math.max(24, Math.round((reach + height) / 4));
  return times(steps + 1, (index) => {
    const t = (index / steps) * 2 - 1;
    const rise = 0.62 * Math.exp(-(Math.abs(t * 2.3) ** 2.8)) + 0.38 * (1 - Math.abs(t) ** 1.3);
    const rough = wobble(seed + t * 5) * 0.075 + wobble(seed * 3 + t * 15) * 0.025;
    const ledge = wobble(seed * 7 + t * 19) * 0.022;
    return {
      x: x + (t + lean * rise * 0.5 + ledge) * reach,
      y: y - height * rise * (1 + rough / (0.3 + rise)),
    };
  });
}

/** Long "hemp fibre" strokes that follow the slope, and dots of moss along the ridge. */
function texture(brush: Brush, peak: Peak, ridge: Point[], ink: string, chance: Chance): void {
  const fibres = new Path2D();
  for (let count = 0; count < peak.height / 5; count++) {
    const from = ridge[Math.floor(chance(0.2, 0.8) * ridge.length)];
    const slope = (from.x - peak.x) / peak.reach;
    const length = chance(0.08, 0.3) * peak.height;
    const top = from.y + chance(0.02, 0.3) * peak.height;
    fibres.moveTo(from.x, top);
    fibres.quadraticCurveTo(
      from.x + chance(-4, 4),
      top + length / 2,
      from.x + slope * length * 0.7,
      top + length,
    );
  }
  stroke(brush, downwards(brush, peak.y - peak.height, peak.y, faded(ink, 0.3), faded(ink, 0)), 0.9, fibres);
  for (let count = 0; count < peak.height / 9; count++) {
    const { x, y } = ridge[Math.floor(chance(0.25, 0.75) * ridge.length)];
    oval(
      brush,
      faded(ink, chance(0.3, 0.7)),
      x + chance(-3, 3),
      y + chance(-1, 6),
      chance(1.2, 3.4),
      chance(0.7, 1.4),
    );
  }
}

function paintFace(brush: Brush, peak: Peak, colours: PeakColours): void {
  const ridge = outline(peak);
  const shape = through(ridge);
  const top = peak.y - peak.height;
  const { foot, ink, line } = colours;
  fill(brush, downwards(brush, top, peak.y, colours.top, blended(colours.top, foot, 0.55), foot), shape);
  const shade = across(
    brush,
    peak.x - peak.reach * 0.7,
    peak.x + peak.reach * 0.3,
    faded(ink, 0),
    faded(ink, 0.3),
    faded(ink, 0),
  );
  fill(brush, shade, shape);
  texture(brush, peak, ridge, ink, seeded(peak.seed));
  stroke(brush, downwards(brush, top, peak.y, faded(line, 0.6), faded(line, 0.2), faded(line, 0)), 1, shape);
}

/** A main summit with lesser folds leaning against it. */
export function paintPeak(brush: Brush, peak: Peak, colours: PeakColours, folds = 4): void {
  const chance = seeded(peak.seed + 1);
  paintFace(brush, peak, colours);
  for (let fold = 1; fold <= folds; fold++) {
    const share = 1 - fold / (folds + 1.6);
    const x = peak.x + (fold % 2 ? 1 : -1) * chance(0.14, 0.5) * peak.reach;
    const lesser = {
      x,
      y: peak.y,
      reach: peak.reach * chance(0.5, 0.75),
      height: peak.height * share * chance(0.85, 1),
    };
    paintFace(brush, { ...lesser, seed: peak.seed + fold * 13 }, colours);
  }
}
