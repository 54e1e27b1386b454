/** What a rule of the board does, and a warden's meter. */
import type { Sprite } from 'pixi.js';
import { t, type Text } from '../../data/text';
import type { SignId } from '../../data/ventures/signs';
import type { TerrainId } from '../../data/ventures/types';
import type { Spot } from '../../game';
import { signPicture } from '../art';
import { CINNABAR, EMBER, GOLD, INK, PAPER, ROSE } from '../art/palette';
import { ROLE_COLOURS } from '../art/ventures/plates';
import { along, type Point } from '../geometry/shapes';
import { times } from '../maths';
import type { Timeline } from '../stage/motion';
import { motifOf } from '../stage/prints';
import type { Stage } from '../stage/stage';
import { signedShare } from '../ventures/warden';
import { hold, type Beats, type Company } from './beat';
import { ASCENT, halo, ripple, scraps, skyLanterns, SMOKE, sparks } from './bursts';
import { impact } from './duel';

const SLIDE_SECONDS = 0.55;
const WARDEN = t('狱主', 'Warden');
/** What a turn's end sounds like, under the rules that then do something. */
const TURN_SOUNDS: Partial<Record<TerrainId, 'march' | 'hiss' | 'surge' | 'creak'>> = {
  chase: 'march',
  pace: 'march',
  steam: 'hiss',
  parity: 'hiss',
  tide: 'surge',
  spread: 'creak',
  crumble: 'creak',
};
const WORDS = {
  turned: t('狱主发怒', 'Enraged'),
  done: t('办成了', 'Done'),
  won: t('十八层尽破', 'All eighteen'),
};

/** A sign that shows for a moment, for a timeline to move. */
export function conjure(stage: Stage, line: Timeline, sign: SignId, at: Point, size: number): Sprite {
  const sprite = stage.air.addChild(stage.prints.sprite(`sign:${sign}`, () => motifOf(signPicture(sign))));
  sprite.position.copyFrom(at);
  sprite.scale.set(size);
  sprite.alpha = 0;
  line.set(sprite, { alpha: 1 });
  return sprite;
}

/** Whatever hung over the marked tiles comes down on them. */
function fall(line: Timeline, { stage, venture, cue }: Company, sign: SignId): void {
  for (const spot of [...venture.marks.spotsOf('harm'), ...venture.marks.spotsOf('help')]) {
    const at = stage.board.pointOf(spot);
    const drop = stage.motion.timeline(() => sprite.destroy());
    const sprite = conjure(stage, drop, sign, { x: at.x, y: at.y - 24 }, 1.7);
    drop.from(sprite, { y: at.y - 220, duration: 0.16, ease: 'power3.in' });
    drop
      .call(() => stage.particles.throw(ripple(PAPER), at))
      .to(sprite, { alpha: 0, duration: 0.2 }, '+=0.1');
  }
  hold(line, 0.16);
  line.call(() => cue({ type: 'pound' }));
  hold(line, 0.14);
}

/** Each piece comes to its tile from so many further on. */
function slide(
  line: Timeline,
  { board }: Stage,
  pieces: { spot: Spot; piece: Point }[],
  tiles: number,
): void {
  const ways = pieces.map(({ spot }) => board.onwards(spot, tiles));
  const left = { tiles };
  const place = (): void =>
    pieces.forEach(({ piece }, index) => Object.assign(piece, along(ways[index], left.tiles)));
  place();
  line.to(left, { tiles: 0, duration: SLIDE_SECONDS, ease: 'power2.inOut', onUpdate: place }, 0);
}

function celebrate(
  line: Timeline,
  { stage, party: { ruler } }: Company,
  words: Text,
  lanterns: number,
): void {
  stage.say('title', stage.settings.say(words), ruler.up(1.6), 1.6);
  stage.particles.throw(ripple(GOLD, 7), ruler);
  stage.particles.throw(skyLanterns(lanterns, 320, 1.5), ruler);
  hold(line, 0.3);
}

export const VENTURE_BEATS: Beats = {
  trod: ({ spot, mark, sign }, line, { stage, cue }) => {
    const at = stage.board.pointOf(spot);
    stage.particles.throw(ripple(ROLE_COLOURS[mark], 2.6), at);
    if (mark === 'help') stage.particles.throw(ASCENT, at);
    if (mark !== 'harm') cue({ type: mark === 'help' ? 'relief' : 'omen' });
    if (!sign) return;
    const rise = stage.motion.timeline(() => sprite.destroy());
    const sprite = conjure(stage, rise, sign, { x: at.x, y: at.y - 130 }, 1.5);
    if (!stage.settings.reducedMotion) rise.from(sprite, { y: at.y, duration: 0.25, ease: 'back.out' });
    rise.to(sprite, { alpha: 0, duration: 0.25 }, 0.7);
    hold(line, 0.14);
  },

  harmed: ({ amount, by }, line, { stage, party: { ruler }, picture, cue }) => {
    stage.say('harm', `−${amount}`, ruler.up(0.9));
    stage.particles.throw(halo(ROLE_COLOURS.harm, 2), ruler.up(0.5));
    cue({ type: by === 'ground' ? 'scald' : 'hurt' });
    impact(line, stage, ruler, (3 * amount) / (picture().run?.maxHealth ?? amount), -ruler.facing);
  },

  groundMoved: (_, line, company) => {
    const { stage, seals, venture, picture, showTiles, cue } = company;
    const ground = picture().run?.ground;
    if (!ground) return;
    const { rule, pawn, pace, signs } = ground;
    if (rule === 'turning' || rule === 'patrol') {
      showTiles(false);
      cue({ type: rule === 'turning' ? 'grind' : 'march' });
      const turning = seals.pieces.filter(({ spot }) => rule === 'turning' && stage.board.isInLoop(spot));
      if (!stage.settings.reducedMotion) slide(line, stage, [...venture.marks.pieces, ...turning], pace);
      return;
    }
    if (rule === 'pestles' && signs.harm && !stage.settings.reducedMotion) fall(line, company, signs.harm);
    if (pawn && rule !== 'tether') venture.pawn.walk(pawn.spot, line);
    const sound = rule && TURN_SOUNDS[rule];
    if (sound) cue({ type: sound });
    line.call(() => showTiles(true));
  },

  halvesSwapped: ({ from, to }, line, { stage, party, venture: { pawn }, cue }) => {
    cue({ type: 'sleeve' });
    stage.particles.throw(halo(PAPER), party.ruler.up(0.5));
    line.to(party.ruler.body, { alpha: 0.2, duration: 0.12 });
    line.set(party.ruler, party.footing(to)).set(pawn, pawn.footing(from));
    line.call(() => stage.particles.throw(halo(GOLD, 2), party.ruler.up(0.5)));
    line.to(party.ruler.body, { alpha: 1, duration: 0.18 });
  },

  grudged: ({ share, change }, line, { stage, party: { ruler }, venture: { warden }, cue }) => {
    const { lair } = stage.board.course;
    const [from, to] = [ruler.up(0.6), { x: lair.x, y: lair.y - 80 }];
    const colour = ROLE_COLOURS[change > 0 ? 'harm' : 'help'];
    const name = stage.settings.say(WARDEN);
    stage.say(change > 0 ? 'harm' : 'word', `${name} ${signedShare(change)}`, ruler.up(1.35), 1.2);
    times(8, (step) =>
      line.call(() => stage.particles.throw(sparks(colour, 4), along([from, to], step / 7)), [], step * 0.04),
    );
    line.call(() => {
      warden.swell(share);
      stage.particles.throw(halo(colour, 3), to);
      cue({ type: change > 0 ? 'swell' : 'shrink' });
    });
  },

  wardenTurned: ({ enemy }, line, { stage, foes, cue }) => {
    const foe = foes.all.get(enemy);
    if (!foe) return;
    const { actor } = foe;
    line.to(actor.body, { squash: 1, brace: 1, duration: 0.3, ease: 'power2.in' });
    line.call(() => {
      foe.enrage();
      stage.shake(18);
      stage.flash('#ff3b2a70', 600);
      stage.particles.throw(ripple(CINNABAR, 8), actor);
      stage.particles.throw({ ...scraps(40), speed: 480, colours: [CINNABAR, EMBER, GOLD] }, actor.up(0.5));
      stage.say('title', stage.settings.say(WORDS.turned), actor.up(0.3), 1.2);
      cue({ type: 'rage' });
    });
    line.to(actor.body, { squash: 0, brace: 0, swing: -1, duration: 0.5, ease: 'elastic.out' });
    line.to(actor.body, { swing: 0, duration: 0.2 });
  },

  ployPeaked: ({ enemy, guarded }, line, { stage, foes, party: { ruler }, picture, cue }) => {
    const [actor, run] = [foes.all.get(enemy)?.actor, picture().run];
    if (!actor) return;
    const { harm, warning, help } = run?.ground?.signs ?? {};
    const sign = harm ?? warning ?? help;
    if (run?.ploy) stage.say('critical', stage.settings.say(run.ploy.name), actor.up(0.3), 1);
    cue({ type: 'peak' });
    line.to(actor.body, { swing: -1, duration: 0.18 });
    if (sign) {
      const sprite = conjure(stage, line, sign, actor.up(0.8), 2.2);
      line.to(sprite, { ...ruler.up(0.55), duration: 0.26, ease: 'power3.in' }).call(() => sprite.destroy());
    }
    line.to(actor.body, { swing: 0, duration: 0.1 }, '<');
    line.call(() => stage.particles.throw(guarded ? halo(GOLD, 2.4) : SMOKE, ruler.up(0.5)));
  },

  enemyMended: ({ enemy, amount, left }, line, { stage, foes, cue }) => {
    const foe = foes.all.get(enemy);
    if (!foe) return;
    foe.showHealth(left);
    stage.say('word', `+${amount}`, foe.actor.up(0.75));
    stage.particles.throw({ ...ASCENT, colours: [CINNABAR, ROSE] }, foe.actor.up(0.2));
    cue({ type: 'drink' });
    hold(line, 0.2);
  },

  missionDone: (_, line, company) => celebrate(line, company, WORDS.done, 30),

  descentEnded: ({ won }, line, company) => {
    if (won) celebrate(line, company, WORDS.won, 120);
    else company.stage.flash(INK, 1600);
  },
};
