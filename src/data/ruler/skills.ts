import type { Cost } from '../effects';
import type { SkillId } from '../ids';
import type { Need } from '../needs';
import { t, type Text } from '../text';
import type { Modifier } from '../vocabulary';

export type SkillLine = 'attack' | 'guard' | 'sense' | 'step' | 'build' | 'trade';

export const SKILL_LINES: Record<SkillLine, { name: Text; branch: Text }> = {
  attack: { name: t('攻', 'Attack'), branch: t('战斗', 'Combat') },
  guard: { name: t('守', 'Guard'), branch: t('战斗', 'Combat') },
  sense: { name: t('感', 'Sense'), branch: t('运输', 'Transport') },
  step: { name: t('行', 'Step'), branch: t('运输', 'Transport') },
  build: { name: t('营', 'Build'), branch: t('建设', 'Realm') },
  trade: { name: t('商', 'Trade'), branch: t('建设', 'Realm') },
};

export interface Casting {
  soulPower: number;
  /** Rounds before it can be cast again, or once a run. */
  cooldown: number | 'run';
  /** A multiple of attack. */
  power?: number;
  hitsAll?: boolean;
  /** The target loses the act it was about to make. */
  interrupts?: boolean;
}

export interface SkillDef {
  name: Text;
  about: Text;
  line: SkillLine;
  needs: readonly Need[];
  cost: Cost;
  /** Proficiency, in percentage points, for each use. */
  practice: number;
  /** Only an active skill has this, and it must be carried to be cast. */
  casting?: Casting;
  modifiers?: readonly Modifier[];
}

export const FIRST_SKILLS = ['ghost_claw', 'soul_sense', 'master_builder'] as const;
export type FirstSkill = (typeof FIRST_SKILLS)[number];

export const MAX_PROFICIENCY = 100;
/** What a book teaches to one who already knows its skill. */
export const BOOK_PROFICIENCY = 25;

const cost: Cost = { coins: 1000, soulPower: 50 };
const after = (skill: SkillId, at = 50): Need => ({ type: 'skill', skill, at });

export const SKILLS: Record<SkillId, SkillDef> = {
  ghost_claw: {
    name: t('鬼爪术', 'Ghost Claw'),
    about: t('造成 150% 攻击力的伤害。', 'Strikes for 150% of attack.'),
    line: 'attack',
    needs: [],
    cost,
    practice: 3,
    casting: { soulPower: 8, cooldown: 0, power: 1.5 },
  },
  wraith_bite: {
    name: t('厉鬼撕咬', 'Wraith Bite'),
    about: t(
      '造成 200% 攻击力的伤害，并打断对方的招数。',
      'Strikes for 200% of attack, and interrupts the target’s act.',
    ),
    line: 'attack',
    needs: [after('ghost_claw')],
    cost,
    practice: 3,
    casting: { soulPower: 25, cooldown: 2, power: 2, interrupts: true },
  },
  yama_wrath: {
    name: t('冥王之怒', 'Wrath of Yama'),
    about: t('对全部敌人造成 300% 攻击力的伤害。', 'Strikes every enemy for 300% of attack.'),
    line: 'attack',
    needs: [after('wraith_bite'), after('ghost_claw', 80), { type: 'level', at: 30 }],
    cost,
    practice: 4,
    casting: { soulPower: 100, cooldown: 3, power: 3, hitsAll: true },
  },
  magic_shield: {
    name: t('魔法护盾', 'Spirit Shield'),
    about: t('吸收下一击，施放不占出手。', 'Absorbs the next blow. Casting it does not end your round.'),
    line: 'guard',
    needs: [],
    cost,
    practice: 5,
    casting: { soulPower: 15, cooldown: 3 },
  },
  spirit_guard: {
    name: t('灵体防御', 'Spectral Guard'),
    about: t(
      '防守时，把来招的一半力道弹回去。',
      'While you guard, half of each blow’s force is thrown back.',
    ),
    line: 'guard',
    needs: [after('magic_shield')],
    cost,
    practice: 5,
  },
  golden_body: {
    name: t('不灭金身', 'Undying Gold'),
    about: t(
      '每趟一次，受到致命一击时带着三成生命站起来。',
      'Once a run, you rise from a fatal blow with 30% of your health.',
    ),
    line: 'guard',
    needs: [after('spirit_guard')],
    cost,
    practice: 20,
  },
  soul_sense: {
    name: t('魂魄感知', 'Soul Sense'),
    about: t('落脚之前，就知道奇遇格里是什么。', 'You see what an event tile holds before you land on it.'),
    line: 'sense',
    needs: [],
    cost,
    practice: 3,
    modifiers: [{ stat: 'seesEvents', add: 1 }],
  },
  soul_trace: {
    name: t('灵魂追踪', 'Soul Trace'),
    about: t('每趟一次，找回一个失散的魂魄。', 'Once a run, wins back a lost soul.'),
    line: 'sense',
    needs: [after('soul_sense')],
    cost,
    practice: 13,
    casting: { soulPower: 30, cooldown: 'run' },
  },
  myriad_return: {
    name: t('万鬼归宗', 'Myriad Return'),
    about: t('每份差事多带两个魂魄。', 'Every contract carries two more souls.'),
    line: 'sense',
    needs: [after('soul_trace')],
    cost,
    practice: 4,
    modifiers: [{ stat: 'cargo', add: 2 }],
  },
  wind_walk: {
    name: t('风行术', 'Wind Walk'),
    about: t('移动消耗的体力减少 20%。', 'Moving takes 20% less stamina.'),
    line: 'step',
    needs: [{ type: 'transportLevel', at: 5 }],
    cost: { coins: 500 },
    practice: 1,
    modifiers: [{ stat: 'moveStamina', times: 0.8 }],
  },
  ghost_step: {
    name: t('鬼影迷踪', 'Ghost Step'),
    about: t(
      '得到守护骰：一点总算作两点。携带时，每趟可溜过一场战斗。',
      'Brings the Guardian Die: a 1 always counts as 2. When carried, slips one fight a run.',
    ),
    line: 'step',
    needs: [after('wind_walk')],
    cost,
    practice: 3,
    casting: { soulPower: 20, cooldown: 'run' },
  },
  blink: {
    name: t('瞬间移动', 'Blink'),
    about: t('每趟一次，自己指定点数。', 'Once a run, you choose the roll.'),
    line: 'step',
    needs: [after('ghost_step')],
    cost,
    practice: 5,
    casting: { soulPower: 30, cooldown: 'run' },
  },
  master_builder: {
    name: t('建筑精通', 'Master Builder'),
    about: t('建造与升级便宜一成。', 'Building and upgrading cost 10% less.'),
    line: 'build',
    needs: [],
    cost,
    practice: 10,
    modifiers: [{ stat: 'buildCost', times: 0.9 }],
  },
  reinforce: {
    name: t('结构加固', 'Reinforcement'),
    about: t('地震塌陷立刻修好，陷阱的伤害减半。', 'Quakes mend at once, and traps do half the harm.'),
    line: 'build',
    needs: [after('master_builder')],
    cost,
    practice: 10,
    modifiers: [{ stat: 'trapHarm', times: 0.5 }],
  },
  divine_craft: {
    name: t('鬼斧神工', 'Unearthly Craft'),
    about: t('建筑的冷却时间减半。', 'Building cooldowns are halved.'),
    line: 'build',
    needs: [after('reinforce')],
    cost,
    practice: 5,
    modifiers: [{ stat: 'cooldown', times: 0.5 }],
  },
  stewardship: {
    name: t('资源管理', 'Stewardship'),
    about: t('所有建筑的库容增加一半。', 'Every store holds half as much again.'),
    line: 'trade',
    needs: [],
    cost,
    practice: 5,
    modifiers: [{ stat: 'storeSize', times: 1.5 }],
  },
  trade_mastery: {
    name: t('贸易精通', 'Trade Mastery'),
    about: t('商人与拍卖行拿出更多货品。', 'Merchants and the auction bring out more goods.'),
    line: 'trade',
    needs: [after('stewardship')],
    cost,
    practice: 10,
    modifiers: [{ stat: 'offers', add: 2 }],
  },
  nether_commerce: {
    name: t('冥商之道', 'Ghost Trade'),
    about: t('鬼差的酬金提高一成。', 'Fleet fees rise by 10%.'),
    line: 'trade',
    needs: [after('trade_mastery')],
    cost,
    practice: 2,
    modifiers: [{ stat: 'fleetFee', times: 1.1 }],
  },
};
