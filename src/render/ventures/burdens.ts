import type { TileView, GroundView } from '../../game';
import { Actor } from '../actors/actor';
import { dieFace, signPicture } from '../art';
import { oval } from '../art/geometry';
import { clip, hide, line, picture, place, sign, type Picture } from '../art/marks';
import { INK, PAPER } from '../art/palette';
import { ROLE_COLOURS } from '../art/ventures/plates';
import { HEARTH } from '../geometry/courses';
import { around, type Point } from '../geometry/shapes';
import { times } from '../maths';
import { motifOf } from '../stage/prints';
import { pin } from '../stage/signs';
import type { Stage } from '../stage/stage';
import { Container } from 'pixi.js';

const MOST_SHADES = 6;

/** A face of the die, in the two pieces that the shears have left. */
function cutFace(face: number): Picture {
  const { marks } = dieFace(face);
  return picture(
    place({ x: -2.5, y: -2.5 }, clip('M-21 -21L21 -21L-21 21Z', marks)),
    place({ x: 2.5, y: 2.5 }, clip('M21 21L21 -21L-21 21Z', marks)),
    line('M-23 23L23 -23', ROLE_COLOURS.harm, 3.4),
  );
}

/** A way of steering that has been spoken, struck out. */
function spokenWay(way: GroundView['spoken'][number]): Picture {
  const said =
    way === 'sleeve' ? place({ scale: 0.6 }, dieFace(5).marks) : sign(way === 'short' ? '-1' : '+1', 14, INK);
  return picture(
    hide(oval(0, 0, 21), PAPER),
    said,
    line(`${oval(0, 0, 21)}M-15 15L15 -15`, ROLE_COLOURS.harm, 3),
  );
}

/** What the rule has hung on the ruler: stones on the back, shades behind, and overhead what has been cut or spoken. */
export class Burdens {
  private readonly view = new Container();
  private readonly names: HTMLElement[] = [];
  private shown = '';
  private carried = 0;

  constructor(
    private readonly stage: Stage,
    private readonly ruler: Actor,
  ) {
    stage.air.addChild(this.view);
  }

  match(tiles: readonly TileView[], ground: GroundView | null): void {
    const { board, settings, tags } = this.stage;
    const [burden, cut, spoken] = [ground?.burden ?? 0, ground?.cut ?? [], ground?.spoken ?? []];
    const shades = ground?.rule === 'haunting' ? Math.min(MOST_SHADES, burden) : 0;
    const names = (ground?.haunts ?? []).map((name) => settings.say(name));
    const waiting = tiles.filter(({ mark }) => mark?.role === 'help').sort((a, b) => b.place - a.place);
    tags.set(
      'haunts',
      names
        .slice(shades)
        .reverse()
        .slice(0, waiting.length)
        .map((text, index) => {
          // Clear of every tile, and of the next name.
          const [{ x, y }, { top, bottom }] = [
            board.pointOf(waiting[index]),
            around(board.course.points, 68 + index * 30),
          ];
          return { kind: 'haunt', text, x, y: y < HEARTH.y ? top : bottom };
        }),
    );
    const shown = JSON.stringify([ground?.rule, burden, cut, spoken, names]);
    if (shown === this.shown) return;
    this.shown = shown;
    this.carried = ground?.rule === 'load' ? burden : 0;
    for (const old of this.view.removeChildren()) old.destroy();
    for (const old of this.names.splice(0)) old.remove();
    times(this.carried, (index) =>
      this.hang(
        'sign:stone',
        () => signPicture('stone'),
        { x: -26 + (index % 2) * 5, y: -62 - index * 19 },
        0.9,
      ),
    );
    times(shades, (index) =>
      this.hang(
        'sign:shade',
        () => signPicture('shade'),
        { x: -46 - index * 32, y: -100 - (index % 3) * 24 },
        0.9,
      ),
    );
    const overhead = (index: number, count: number): Point => ({
      x: (index - (count - 1) / 2) * 32,
      y: -130,
    });
    cut.forEach((face, index) =>
      this.hang(`cut:${face}`, () => cutFace(face), overhead(index, cut.length), 0.6),
    );
    spoken.forEach((way, index) =>
      this.hang(`spoken:${way}`, () => spokenWay(way), overhead(index, spoken.length), 0.66),
    );
    this.names.push(...names.slice(0, shades).map((text) => tags.add({ kind: 'haunt', text, x: 0, y: 0 })));
  }

  update(dimmed: boolean): void {
    const { ruler, view } = this;
    view.visible = !dimmed;
    view.position.copyFrom(ruler.up(0));
    view.y += this.carried > 0 ? 0 : 3 * Math.sin(this.stage.clock * 2);
    view.scale.x = ruler.facing;
    for (const each of view.children) each.scale.x = each.scale.y * ruler.facing;
    this.names.forEach((name, index) => {
      const shade = view.children[index];
      pin(name, { x: ruler.x + shade.x * ruler.facing, y: ruler.y - 135 - index * 30 });
    });
  }

  private hang(name: string, draw: () => Picture, at: Point, size: number): void {
    const sprite = this.view.addChild(this.stage.prints.sprite(name, () => motifOf(draw())));
    sprite.position.copyFrom(at);
    sprite.scale.set(size);
  }
}
