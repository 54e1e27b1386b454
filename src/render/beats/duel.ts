/** A fight, blow by blow. */
import { INTENTS } from '../../data/road/enemies';
import { SKILLS } from '../../data/ruler/skills';
import { t, type Text } from '../../data/text';
import type { Actor } from '../actors/actor';
import type { Foe } from '../actors/foes';
import { CINNABAR, GOLD, JADE, PAPER } from '../art/palette';
import { clamp } from '../maths';
import type { Timeline } from '../stage/motion';
import type { Stage } from '../stage/stage';
import { hold, type Beats } from './beat';
import { ASCENT, halo, ripple, scraps, SMOKE, sparks } from './bursts';

const HIT_STOP = 0.1;
const WORDS = {
  graze: t('擦伤', 'Graze'),
  dodged: t('闪避', 'Dodged'),
  blocked: t('格挡', 'Blocked'),
  guarded: t('防住', 'Guarded'),
  warded: t('护盾', 'Warded'),
  interrupted: t('打断', 'Interrupted'),
};

function remark(stage: Stage, words: Text, over: Actor): void {
  stage.say('word', stage.settings.say(words), over.up(0.42));
}

function closeIn(line: Timeline, striker: Actor, target: Actor): void {
  line.to(striker.body, { swing: -1, lunge: -12, duration: 0.11, ease: 'power2.out' });
  line.to(striker.body, {
    swing: 1,
    stride: 1,
    lunge: Math.max(0, Math.abs(target.x - striker.x) - 78),
    duration: 0.08,
    ease: 'power2.in',
  });
}

function fallBack(line: Timeline, striker: Actor): void {
  line.to(striker.body, { swing: 0, stride: 0, lunge: 0, duration: 0.2, ease: 'power2.out' }, '<');
}

/** The blow lands and the duel alone stands still; then the target reels. `share` is of its full health. */
export function impact(line: Timeline, stage: Stage, target: Actor, share: number, towards: number): void {
  const force = clamp(share, 0.05, 1);
  line.call(() => {
    stage.hitStop(HIT_STOP / line.timeScale());
    stage.shake(2 + force * 14);
    stage.particles.throw(scraps(8 + force * 26, towards), target.up(0.55));
    target.tint('#ff8a78');
  });
  line.set(target.body, { recoil: 0.55, squash: 0.3 });
  hold(line, HIT_STOP);
  line.call(() => target.tint('#ffffff'));
  line
    .to(target.body, { recoil: 1, squash: 0, duration: 0.05 })
    .to(target.body, { recoil: 0, duration: 0.22, ease: 'back.out(2)' });
}

function enter(line: Timeline, stage: Stage, { actor }: Foe, at: number): void {
  stage.particles.throw(SMOKE, actor.up(0.4));
  line.from(actor.body, { alpha: 0, lift: 70, squash: -1.5, duration: 0.28, ease: 'bounce.out' }, at);
}

/** A warden comes down from the dark, and the ground answers. */
function enterWarden(line: Timeline, stage: Stage, { actor, look }: Foe): void {
  line.from(actor.body, { alpha: 0, lift: 460, squash: -1.5, duration: 0.45, ease: 'power3.in' }, 0.25);
  line.call(() => {
    stage.shake(20);
    stage.flash('#c8372d70', 700);
    stage.particles.throw(ripple(CINNABAR, 8), actor);
    stage.particles.throw({ ...scraps(50), speed: 520, colours: ['#3c3440', CINNABAR, '#f0792f'] }, actor);
    stage.say('title', stage.settings.say(look.name), { x: actor.x - 70, y: actor.y + 66 }, 1.8);
  });
  line.fromTo(
    actor.body,
    { squash: 1.2 },
    { squash: 0, swing: -1, duration: 0.5, ease: 'elastic.out', immediateRender: false },
  );
  line.to(actor.body, { swing: 0, duration: 0.3 }, '+=0.3');
}

export const DUEL_BEATS: Beats = {
  fightBegan: ({ enemies, boss }, line, { stage, party, foes, operator, venture, picture, cue }) => {
    const { run } = picture();
    // A fight that the player seeks out between runs has no walk before it.
    if (run?.skirmish) party.match(run.spot, []);
    operator.followEscort();
    party.ruler.facing = 1;
    if (boss) cue({ type: 'boss' });
    if (boss && venture.warden.actor)
      line.to(venture.warden.actor.body, { lift: 400, alpha: 0, duration: 0.25, ease: 'power2.in' }, 0);
    enemies.forEach((enemy, index) =>
      boss && index === 0
        ? enterWarden(line, stage, foes.admit(enemy))
        : enter(line, stage, foes.admit(enemy), index * 0.08),
    );
  },

  enemySummoned: ({ enemy }, line, { stage, foes }) => enter(line, stage, foes.admit(enemy), 0),

  skillCast: ({ skill }, line, { stage, party: { ruler } }) => {
    stage.particles.throw(halo(JADE, 2), ruler.up(0.5));
    stage.say('word', stage.settings.say(SKILLS[skill].name), ruler.up(1.2));
    hold(line, 0.12);
  },

  struck: ({ enemy, by, skill, damage, left, quality }, line, { stage, party, foes, cue }) => {
    const foe = foes.all.get(enemy);
    if (!foe) return;
    const { actor } = foe;
    const critical = quality === 'critical';
    const striker = by === 'ruler' ? party.ruler : by === 'soul' ? party.soldier : undefined;
    if (striker) closeIn(line, striker, actor);
    line.call(() => {
      const colour = critical || by === 'talisman' ? '#ffd24a' : skill ? JADE : PAPER;
      stage.particles.throw(
        {
          speck: 'slash',
          count: 1,
          life: 0.3,
          colours: [colour],
          size: [0.8, skill || critical ? 1.8 : 1.1],
        },
        actor.up(0.55),
      );
      stage.say(critical ? 'critical' : 'blow', String(damage), actor.up(0.75));
      if (quality === 'graze') remark(stage, WORDS.graze, actor);
      if (critical || by === 'talisman') stage.flash('#fff4d840', 160);
      foe.showHealth(left);
      cue({ type: critical ? 'critical' : 'hit' });
    });
    impact(line, stage, actor, damage / foe.maxHealth, 1);
    if (striker) fallBack(line, striker);
  },

  guarded: (_, line, { stage, party: { ruler } }) => {
    stage.particles.throw(halo(GOLD, 1.7), ruler.up(0.5));
    line.to(ruler.body, { brace: 1, duration: 0.12 });
  },

  enemyActed: ({ enemy, intent, result, damage }, line, { stage, party: { ruler }, foes, picture, cue }) => {
    const foe = foes.all.get(enemy);
    if (!foe) return;
    const { actor } = foe;
    foe.showIntent(null);
    if (result === 'none') {
      stage.particles.throw(intent === 'shield' ? halo(JADE, 1.8) : sparks(CINNABAR), actor.up(0.5));
      remark(stage, INTENTS[intent].name, actor);
      line.to(
        actor.body,
        intent === 'shield' ? { brace: 1, duration: 0.25 } : { swing: -0.8, duration: 0.25 },
      );
      return;
    }
    closeIn(line, actor, ruler);
    line.call(() => {
      if (result !== 'hit') remark(stage, WORDS[result], ruler);
      if (result !== 'hit' && result !== 'dodged')
        stage.particles.throw(halo(result === 'warded' ? JADE : GOLD), ruler.up(0.5));
      if (damage > 0) stage.say('harm', `−${damage}`, ruler.up(0.9));
      cue({ type: result === 'hit' ? 'hurt' : result === 'dodged' ? 'dodge' : 'block' });
    });
    if (damage > 0) impact(line, stage, ruler, (2 * damage) / (picture().run?.maxHealth ?? damage), -1);
    else
      line.to(ruler.body, { lunge: result === 'dodged' ? -46 : -8, duration: 0.12, yoyo: true, repeat: 1 });
    fallBack(line, actor);
  },

  enemyInterrupted: ({ enemy }, line, { stage, foes }) => {
    const actor = foes.all.get(enemy)?.actor;
    if (!actor) return;
    remark(stage, WORDS.interrupted, actor);
    line.to(actor.body, { swing: 0, recoil: 0.6, duration: 0.2 });
  },

  enemyFell: ({ enemy, released }, line, { stage, foes, cue }) => {
    const foe = foes.all.get(enemy);
    if (!foe) return;
    foe.showHealth(0);
    cue({ type: released ? 'release' : 'defeat' });
    stage.particles.throw(released ? ASCENT : scraps(foe.actor.height / 4, 1), foe.actor.up(0.5));
    line.to(
      foe.actor.body,
      released
        ? { lift: 150, alpha: 0, squash: -1, duration: 0.7, ease: 'power2.in' }
        : { fallen: 1, alpha: 0, duration: 0.38, ease: 'power2.in' },
    );
    line.call(() => foes.dismiss(enemy));
  },

  rose: (_, line, { stage, party: { ruler } }) => {
    line
      .to(ruler.body, { fallen: 1, duration: 0.25 })
      .call(() => stage.particles.throw(halo(GOLD, 4), ruler.up(0.3)));
    line.to(ruler.body, { fallen: 0, duration: 0.4, ease: 'back.out' });
  },

  fightEnded: ({ result }, line, { party: { ruler }, foes }) => {
    if (result === 'lost') line.to(ruler.body, { fallen: 1, duration: 0.5, ease: 'bounce.out' });
    for (const { actor } of foes.all.values())
      line.to(actor.body, { alpha: 0, duration: 0.3 }, result === 'lost' ? 0.5 : 0);
    line.call(() => foes.match([]));
  },
};
