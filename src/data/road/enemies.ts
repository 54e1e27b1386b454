import type { EnemyId, GhostId } from '../ids';
import { WARDENS } from '../story/depths';
import { t, type Text } from '../text';
import { COMBAT } from './numbers';
import type { EnemyDef } from './types';

export interface ActDef {
  name: Text;
  advice: Text;
  /** For an act that can be dodged or guarded: its force, as a multiple of the enemy's attack. */
  blow?: number;
  /** Why it calls for a guard, if it does. */
  threatens?: 'soul' | 'health';
}

const ALL_ACTS = {
  strike: { name: t('攻击', 'Strike'), advice: t('寻常一击。', 'An ordinary blow.'), blow: 1 },
  charge: {
    name: t('蓄力', 'Charge'),
    advice: t('这轮不出手，下轮是重击。', 'Nothing now, and a heavy blow next round.'),
  },
  smash: {
    name: t('重击', 'Smash'),
    advice: t('三倍伤害，最好防守。', 'Triple damage. Best to guard.'),
    blow: COMBAT.smashPower,
    threatens: 'health',
  },
  snatch: {
    name: t('夺魂', 'Snatch'),
    advice: t('抢走一个魂魄，防守可以拦下。', 'Takes a soul, unless you guard.'),
    blow: 0,
    threatens: 'soul',
  },
  shield: {
    name: t('护体', 'Shield'),
    advice: t('下一轮它只受一半伤害。', 'It takes half damage next round.'),
  },
  summon: { name: t('召唤', 'Summon'), advice: t('叫来一个帮手。', 'Calls a helper.') },
  drain: {
    name: t('吸魂', 'Drain'),
    advice: t('轻轻一击，吸走魂力。', 'A light blow that drains soul power.'),
    blow: COMBAT.drainPower,
  },
  veiled: { name: t('看不清', 'Hidden'), advice: t('蒸汽遮住了它的招数。', 'Steam hides what it will do.') },
} satisfies Record<string, ActDef>;

/** What an enemy shows that it will do next. */
export type Intent = keyof typeof ALL_ACTS;
export const INTENTS: Record<Intent, ActDef> = ALL_ACTS;
export const INTENT_IDS = Object.keys(INTENTS) as Intent[];

/** What an enemy's cycle is made of. A smash is in no cycle: it follows a charge. A veil is only ever shown, in place of the act behind it. */
export type ActId = Exclude<Intent, 'smash' | 'veiled'>;
export const ACT_IDS = INTENT_IDS.filter((intent) => intent !== 'smash' && intent !== 'veiled');

const GHOSTS: Record<GhostId, EnemyDef> = {
  hungryGhost: {
    name: t('饿鬼', 'Hungry Ghost'),
    about: t(
      '腹大如鼓，喉细如针，见什么都想吞。',
      'A drum of a belly and a needle of a throat. It will try to swallow anything.',
    ),
    health: 1,
    attack: 1,
    defense: 0.8,
    speed: 0.8,
    acts: ['strike', 'snatch', 'strike'],
  },
  hangedGhost: {
    name: t('吊死鬼', 'Hanged Ghost'),
    about: t('手里总多备着一根绳。', 'It always carries a spare rope.'),
    health: 1,
    attack: 1,
    defense: 1,
    speed: 1,
    acts: ['drain', 'charge', 'strike'],
  },
  drownedGhost: {
    name: t('水鬼', 'Drowned Ghost'),
    about: t('在等一个替身，等了很久。', 'It has waited a long time for someone to take its place.'),
    health: 1.1,
    attack: 1,
    defense: 1,
    speed: 0.8,
    acts: ['snatch', 'strike', 'drain', 'strike'],
  },
  headlessGhost: {
    name: t('无头鬼', 'Headless Ghost'),
    about: t('看不见你，所以抡得格外用力。', 'It cannot see you, so it swings all the harder.'),
    health: 1.2,
    attack: 1.1,
    defense: 0.6,
    speed: 0.6,
    acts: ['charge'],
  },
  paintedSkin: {
    name: t('画皮', 'Painted Skin'),
    about: t('那张脸是今早刚描的。', 'That face was painted this morning.'),
    health: 0.9,
    attack: 1.1,
    defense: 1.2,
    speed: 1.2,
    acts: ['shield', 'charge', 'snatch'],
  },
  foxSpirit: {
    name: t('狐妖', 'Fox Spirit'),
    about: t(
      '尾巴一摇，林子里就多几点火。',
      'A flick of its tails, and more lights come out among the trees.',
    ),
    health: 0.9,
    attack: 0.9,
    defense: 1.2,
    speed: 1.6,
    acts: ['summon', 'drain', 'charge'],
    summons: 'wisp',
  },
  jiangshi: {
    name: t('僵尸', 'Hopping Corpse'),
    about: t('额上的符快掉了。', 'The charm on its brow is coming loose.'),
    health: 1.2,
    attack: 1,
    defense: 1.3,
    speed: 0.5,
    acts: ['charge', 'shield', 'strike'],
  },
  yaksha: {
    name: t('夜叉', 'Yaksha'),
    about: t(
      '原是守路的，后来觉得劫路更划算。',
      'It guarded this road until it saw that robbing it paid better.',
    ),
    health: 1.1,
    attack: 1.2,
    defense: 1,
    speed: 1.3,
    acts: ['strike', 'charge'],
  },
  paperMan: {
    name: t('纸人', 'Paper Servant'),
    about: t('烧下来伺候人的，主人却没来。', 'Burnt to serve a master who never arrived.'),
    health: 0.8,
    attack: 0.8,
    defense: 0.6,
    speed: 1,
    acts: ['strike', 'shield', 'strike'],
    pack: 3,
  },
  wisp: {
    name: t('鬼火', 'Ghost Fire'),
    about: t('一点不肯灭的念头。', 'One thought that refuses to go out.'),
    health: 0.7,
    attack: 0.8,
    defense: 1.2,
    speed: 1.8,
    acts: ['drain', 'strike'],
    pack: 3,
  },
  tigerThrall: {
    name: t('伥鬼', 'Tiger’s Thrall'),
    about: t('被虎吃了，如今替虎带路。', 'A tiger ate it, and now it finds the tiger more.'),
    health: 0.9,
    attack: 1,
    defense: 1,
    speed: 1.1,
    acts: ['strike', 'snatch', 'charge'],
    pack: 2,
  },
  mountainImp: {
    name: t('山魈', 'Mountain Imp'),
    about: t('只有一条腿，跳得比谁都高。', 'It has one leg, and outjumps everyone.'),
    health: 1.2,
    attack: 1.1,
    defense: 0.8,
    speed: 1.2,
    acts: ['charge', 'strike'],
  },
  boneDemon: {
    name: t('白骨精', 'White Bone Demon'),
    about: t('打散三回，还能拼回来。', 'Scattered three times, and put together again each time.'),
    health: 1,
    attack: 1,
    defense: 1.2,
    speed: 1,
    acts: ['summon', 'charge', 'drain'],
    summons: 'paperMan',
  },
  rakshasa: {
    name: t('罗刹', 'Rakshasa'),
    about: t('专挑快要投胎的魂下手。', 'It prefers souls that are nearly reborn.'),
    health: 1.2,
    attack: 1.1,
    defense: 1,
    speed: 1.4,
    acts: ['strike', 'snatch', 'charge'],
  },
  wraith: {
    name: t('厉鬼', 'Wraith'),
    about: t('等得太久，怨气成了形。', 'It waited so long that the grievance grew a body.'),
    health: 1.4,
    attack: 1.1,
    defense: 1,
    speed: 1.2,
    acts: ['drain', 'charge', 'strike'],
  },
  hermit: {
    name: t('修行高人', 'The Hermit'),
    about: t('他说点到为止。', 'He says he will go gently.'),
    health: 1.6,
    attack: 0.9,
    defense: 1.3,
    speed: 1.5,
    acts: ['shield', 'charge', 'strike'],
  },
};

export const ENEMIES: Record<EnemyId, EnemyDef> = { ...GHOSTS, ...WARDENS };
