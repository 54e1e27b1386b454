/** Carvings, relics and works: as they are taken, and as they fire. */
import { t } from '../../data/text';
import type { Spot } from '../../game';
import { GOLD, PAPER } from '../art/palette';
import { pointOf } from '../geometry/board';
import { around } from '../geometry/shapes';
import { GLOWS, roofOf } from '../road/works';
import type { Timeline } from '../stage/motion';
import { hold, type Beats, type Company } from './beat';
import { halo, ripple, scraps, SMOKE, sparks } from './bursts';

/** The first piece of a chain holds the stage this long, and each one after it for less. */
const LINK = { seconds: 0.22, quickening: 0.82, least: 0.07 };
const SLEEVED = t('袖里乾坤', 'Up the sleeve');

/** What a piece added, from hundredths: per cent of the base, and then to the multiplier. */
function addedText(base: number, mult: number): string {
  const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
  return [base && `${signed(base)}%`, mult && `${signed(mult / 100)}×`].filter(Boolean).join(' ');
}

function setDown(spot: Spot, line: Timeline, { stage, works, bench, operator, cue }: Company): void {
  if (!bench.shown && operator.visit(around([pointOf(spot), roofOf(spot)], 90))) hold(line, 0.45);
  line.call(() => {
    cue({ type: 'built' });
    works.fire(spot);
    stage.particles.throw(ripple(GOLD, 2.4), pointOf(spot));
    stage.particles.throw(scraps(12), pointOf(spot));
  });
  hold(line, 0.25);
}

export const PIECE_BEATS: Beats = {
  pieceFired: ({ piece, spot, base, mult }, line, { stage, party, works, charms, charm, cue }) => {
    const fired = charm(piece);
    const light = fired.colour ? GLOWS[fired.colour] : PAPER;
    const added = addedText(base, mult);
    if (spot) {
      works.fire(spot);
      stage.particles.throw(ripple(light, 2.2), stage.board.pointOf(spot));
      stage.particles.throw(sparks(light, 8), roofOf(spot));
    }
    if (fired.place) {
      // A work pops up too, since the escort hides the one that it has landed on.
      const at = charms.slotOver(party.ruler.up(1.3));
      charms.pop(fired, at);
      stage.particles.throw(halo(light, 1.2), at);
      if (added) stage.say(mult ? 'mult' : 'base', added, { x: at.x, y: at.y - 10 });
    } else {
      // A combination or a clause has no picture of its own, so it is named, under the road.
      const { x, y } = spot ? stage.board.pointOf(spot) : party.ruler;
      stage.say('word', `${stage.settings.say(fired.name)} ${added}`, { x, y: y + 84 });
    }
    cue({ type: 'piece', piece, colour: fired.colour, step: charms.chain });
    hold(line, Math.max(LINK.least, LINK.seconds * LINK.quickening ** charms.chain++));
  },

  countSpilt: ({ mult }, line, { stage, party: { ruler }, cue }) => {
    cue({ type: 'spilt' });
    stage.say('harm', addedText(0, -mult), { x: ruler.x - 70, y: ruler.up(1.1).y });
    stage.particles.throw({ ...sparks(GOLD, 16), speed: 130, gravity: 620 }, ruler.up(0.8));
    hold(line, 0.15);
  },

  sleeved: (_, line, { stage, party: { ruler }, cue }) => {
    cue({ type: 'sleeve' });
    stage.say('word', stage.settings.say(SLEEVED), ruler.up(1.2));
    stage.particles.throw(sparks(PAPER, 10), ruler.up(0.55));
    line.to(ruler.body, { swing: -0.6, duration: 0.15, yoyo: true, repeat: 1 });
  },

  pieceTaken: ({ piece, replaced, spot }, line, company) => {
    const { stage, party, charms, charm, cue } = company;
    const taken = charm(piece);
    if (spot) {
      if (replaced) stage.particles.throw(SMOKE, pointOf(spot));
      setDown(spot, line, company);
    } else {
      charms.pop(taken, party.ruler.up(1.3));
      stage.particles.throw(halo(GOLD, 2.4), party.ruler.up(1.3));
    }
    line.call(() => cue({ type: 'piece', piece, colour: taken.colour, step: 0 }));
  },

  pieceMoved: ({ spot }, line, company) => {
    if (spot) setDown(spot, line, company);
  },

  combinationFound: ({ combination, spot }, line, { stage, works, charm, cue }) => {
    const { x, y } = roofOf(spot);
    cue({ type: 'combination' });
    works.fire(spot);
    stage.flash('#ffe2a040');
    stage.say('title', stage.settings.say(charm(combination).name), { x, y: y - 70 }, 2);
    stage.particles.throw({ ...sparks(GOLD, 50), speed: 190, life: 1.3 }, { x, y });
    for (let wave = 0; wave < 3; wave++)
      line.call(() => stage.particles.throw(ripple(GOLD, 5), pointOf(spot)), [], wave * 0.2);
    hold(line, 0.3);
  },
};
