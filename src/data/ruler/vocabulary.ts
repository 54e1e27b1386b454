import { factor, whole } from '../stat';
import { t } from '../text';

export const RULER_STATS = {
  attack: whole(t('攻击力', 'Attack'), 10),
  defense: whole(t('防御力', 'Defence'), 5),
  luck: whole(t('运气', 'Luck'), 1),
  speed: whole(t('速度', 'Speed'), 10),
  maxHealth: whole(t('生命上限', 'Full health'), 100),
  maxStamina: whole(t('体力上限', 'Full stamina'), 100),
  damage: factor(t('伤害', 'Damage')),
  activeSlots: whole(t('可携主动技能', 'Active skills carried'), 3),
  expGain: factor(t('经验获取', 'Experience gained')),
  prestigeGain: factor(t('威望获取', 'Prestige gained')),
  yindeGain: factor(t('阴德获取', 'Merit gained')),
};

export const RULER_TALLIES = {
  skillsLearnt: t('习得技能', 'Skills learnt'),
  skillUses: t('使用技能', 'Skills used'),
  itemsUsed: t('使用道具', 'Items used'),
  gearWorn: t('穿戴装备', 'Gear put on'),
  sinsEver: t('累计业障', 'Sin ever taken on'),
  vigorPills: t('服用培元丹', 'Vigour pills taken'),
};

export const RULER_REFUSALS = {
  unknownCommand: t('没有“{type}”这道命令。', 'There is no command “{type}”.'),
  badCommand: t('命令中的“{field}”不对：{problem}', 'The command’s “{field}” is wrong: {problem}'),
  nameEmpty: t('请写下名字。', 'Please write a name.'),
  nameTooLong: t('名字最多 {limit} 个字。', 'A name has at most {limit} characters.'),
  short: t(
    '{what}不足：需要 {need}，现有 {have}。',
    'Not enough {what}: it takes {need} and you have {have}.',
  ),
  locked: t('需要{what}（{have}/{need}）。', 'It needs {what} ({have}/{need}).'),
  alreadyKnown: t('这门技能已经学会了。', 'You already know that skill.'),
  notKnown: t('还没学会这门技能。', 'You have not learnt that skill.'),
  notActive: t('被动技能一直生效，无需携带。', 'A passive skill always works; it need not be carried.'),
  noFreeSkill: t('没有免费的技能点；每十级得一点。', 'No free skill is due; one comes every ten levels.'),
  slotsFull: t('最多携带 {limit} 门主动技能。', 'You can carry at most {limit} active skills.'),
  unchanged: t('已经是这样了。', 'That is already so.'),
  noSealDue: t('没有可领的印；每五级得一枚。', 'No seal is due; one comes every five levels.'),
  sealsFull: t('同色的印最多 {limit} 枚。', 'A colour holds at most {limit} seals.'),
  titleUnearned: t('还没得到这个称号。', 'You have not earned that title.'),
  notUsable: t('这件东西现在用不上。', 'That cannot be used now.'),
  inventoryFull: t(
    '行囊已满：先在行囊里卖掉或丢掉些东西。',
    'The inventory is full: sell or discard something in the bag first.',
  ),
};
