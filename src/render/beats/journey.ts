/** The escort on the road. */
import { t } from '../../data/text';
import type { Actor } from '../actors/actor';
import { GOLD, JADE, PAPER } from '../art/palette';
import { tileLight } from '../art/signs';
import type { Timeline } from '../stage/motion';
import { hold, type Beats, type Company } from './beat';
import { ASCENT, COINS, halo, ripple, scraps, SMOKE, sparks } from './bursts';
import { gaitOf } from './gaits';

/** The landings are framed only once the die has settled. */
const DIE_SECONDS = 0.4;

const SOUL_LOST = t('失魂', 'Soul lost');
const LEVELLED = t('升级', 'Level up');

/** Every soul leaves the line, one after another. */
function sendOff(line: Timeline, { party }: Company, leave: (soul: Actor, at: number) => void): void {
  [...party.souls.keys()].forEach((life, index) => {
    const soul = party.release(life);
    if (soul) leave(soul, index * 0.12);
  });
  hold(line, 0.05);
}

export const JOURNEY_BEATS: Beats = {
  runBegan: ({ route, depth }, line, { party, operator, venture, stage, picture }) => {
    party.match({ route, lane: null, place: 0 }, []);
    venture.matchFigures(picture());
    operator.followEscort();
    if (depth) operator.plunge();
    picture().run?.souls.forEach((each, index) => {
      const soul = party.admit(each);
      line.from(soul.body, { alpha: 0, squash: -2, duration: 0.25 }, index * 0.08);
      stage.particles.throw(sparks(JADE, 6), soul.up(0.5));
    });
  },

  rolled: (_, line, { operator, charms }) => {
    charms.chain = 0;
    operator.followEscort();
    hold(line, DIE_SECONDS);
  },

  rested: (_, line, { party: { ruler }, stage }) => {
    stage.particles.throw(sparks(GOLD, 8), ruler.up(0.6));
    line.to(ruler.body, { squash: 0.6, duration: 0.18, yoyo: true, repeat: 1 });
  },

  walked: ({ path }, line, company) => {
    const { party, seals, operator, venture, picture, cue } = company;
    const ground = picture().run?.ground;
    operator.followEscort();
    line.set(party.ruler.body, { alpha: 1 });
    path.forEach((spot, step) => {
      gaitOf(company, path[step - 1], spot)(line, company, party.footing(spot), step);
      line.call(() => {
        seals.press(spot);
        cue({ type: 'hop', step });
      });
    });
    line.to(party.ruler.body, { squash: 0, recoil: 0, duration: 0.12, ease: 'back.out(4)' });
    if (ground?.rule === 'double' && ground.pawn) venture.pawn.walk(ground.pawn.spot, line);
  },

  landed: ({ spot, kind }, line, { party: { ruler }, stage, cue }) => {
    const at = stage.board.pointOf(spot);
    stage.particles.throw(ripple(tileLight(kind), kind === 'plain' ? 1.1 : 2), at);
    if (kind === 'event') stage.particles.throw(sparks(JADE), ruler.up(0.5));
    if (kind === 'chest') {
      stage.particles.throw(COINS, at);
      cue({ type: 'chest' });
    }
    if (kind !== 'trap') return;
    stage.particles.throw({ ...scraps(14), colours: [tileLight(kind), '#3a2450'] }, at);
    stage.shake(6);
    cue({ type: 'trap' });
    line
      .to(ruler.body, { recoil: 1, lift: 26, duration: 0.12 })
      .to(ruler.body, { recoil: 0, lift: 0, duration: 0.3, ease: 'bounce.out' });
  },

  looted: ({ coins }, _, { party, stage }) => {
    if (coins > 0) stage.say('gain', `+${coins}`, party.ruler.up(1.1));
  },

  tileBroke: ({ spot }, line, { stage }) => {
    stage.particles.throw({ ...scraps(20), colours: ['#6d6250', '#3c3440'] }, stage.board.pointOf(spot));
    stage.shake(11);
    hold(line, 0.2);
  },

  soulJoined: ({ soul, trait }, line, { party, stage }) => {
    const actor = party.admit({ ...soul, trait });
    stage.particles.throw(sparks(JADE), actor.up(0.5));
    line.from(actor.body, { alpha: 0, squash: -2, duration: 0.3 });
  },

  soulLost: ({ soul, cause }, line, { party, stage, cue }) => {
    const actor = party.release(soul.life);
    cue({ type: 'soulLost' });
    if (!actor) return;
    const away = {
      snatched: { x: party.ruler.x + 150 },
      fled: { x: '-=220' },
      trapped: { y: '+=40' },
      cursed: { y: '-=60' },
    };
    stage.say('harm', stage.settings.say(SOUL_LOST), actor.up(1.3));
    stage.particles.throw(SMOKE, actor.up(0.5));
    line
      .to(actor, { ...away[cause], duration: 0.5, ease: 'power2.in' })
      .to(actor.body, { alpha: 0, squash: -1.5, duration: 0.5, ease: 'power3.in' }, 0);
  },

  levelled: (_, __, { party: { ruler }, stage }) => {
    stage.particles.throw(halo(GOLD, 2.6), ruler.up(0.5));
    stage.particles.throw({ ...ASCENT, colours: [GOLD, PAPER] }, ruler.up(0.2));
    stage.say('word', stage.settings.say(LEVELLED), ruler.up(1.45));
  },

  runEnded: ({ outcome }, line, company) => {
    const { stage, party, cue } = company;
    if (outcome !== 'delivered')
      return sendOff(line, company, (soul, at) =>
        line.to(soul.body, { alpha: 0, lunge: -120, duration: 0.4 }, at),
      );
    cue({ type: 'delivery' });
    stage.particles.throw(ripple(GOLD, 6), party.ruler);
    line.to(party.ruler.body, { swing: -0.7, duration: 0.3, yoyo: true, repeat: 1, repeatDelay: 0.4 }, 0);
    sendOff(line, company, (soul, at) => {
      stage.particles.throw(ASCENT, soul.up(0.5));
      line.to(soul.body, { lift: 260, lunge: 70, squash: -1.2, duration: 1, ease: 'power2.in' }, at);
      line.to(soul.body, { alpha: 0, duration: 0.35 }, at + 0.65);
    });
  },

  runClosed: (_, __, { operator }) => operator.followEscort(),
};
