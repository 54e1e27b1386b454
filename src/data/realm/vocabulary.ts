import { factor, whole } from '../stat';
import { t } from '../text';

export const REALM_STATS = {
  buildCost: factor(t('营造花费', 'Building costs')),
  cooldown: factor(t('营造冷却', 'Building cooldowns')),
  storeSize: factor(t('库容', 'Size of stores')),
  offers: whole(t('额外货品', 'Extra goods on offer'), 0),
  incense: whole(t('香火钱（地府每时）', 'Incense money a game hour'), 0),
  minting: whole(t('铸币（地府每时）', 'Coins minted a game hour'), 0),
  mintSin: whole(t('私铸的业障（地府每日）', 'Sin for a game day’s minting'), 0),
  water: whole(t('忘川水（地府每日）', 'River water a game day'), 0),
  refineYield: factor(t('提炼所得材料', 'Materials from refining')),
  refineMerit: whole(t('每炼一魂的阴德', 'Merit a soul refined'), 0),
  refineSpeed: factor(t('提炼速度', 'Speed of refining')),
  brewSpeed: factor(t('炼丹速度', 'Speed of brewing')),
  forgeSpeed: factor(t('锻造速度', 'Speed of forging')),
};

export const REALM_TALLIES = {
  collections: t('收取产出', 'Collections'),
  upgrades: t('升级建筑', 'Upgrades'),
  refined: t('提炼魂魄', 'Souls refined'),
  brewed: t('炼制丹药', 'Remedies brewed'),
  forged: t('锻造装备', 'Gear forged'),
  bought: t('购买', 'Purchases'),
  sold: t('出售', 'Sales'),
};

export const REALM_REFUSALS = {
  notNextLevel: t(
    '{name}现在是 {level} 级，只能逐级往上修。',
    '{name} is at level {level}, and rises one level at a time.',
  ),
  topLevel: t('{name}已经修到顶了。', '{name} is at its highest level.'),
  zoneShut: t('{zone}还在雾里。', 'The {zone} still lies under mist.'),
  onCooldown: t('{name}还要冷却 {time}。', '{name} is cooling down for another {time}.'),
  notCooling: t('{name}没有在冷却。', '{name} is not cooling down.'),
  allLampsLit: t('长明灯都点上了。', 'Every lamp is lit.'),
  noBlueprint: t('{name}不需要图纸。', '{name} needs no blueprint.'),
  alreadyDone: t('这一笔已经办过了。', 'That has already been done.'),
  nothingToCollect: t('还没有可收的东西。', 'There is nothing to collect yet.'),
  queueFull: t('最多排 {limit} 件活。', 'The queue holds at most {limit} jobs.'),
  noSuchJob: t('这件活已经不在队里了。', 'That job is no longer in the queue.'),
  noStrays: t(
    '需要 {need} 个{grade}游魂，现有 {have} 个。',
    'It takes {need} of your {grade} strays, and you have {have}.',
  ),
  notStocked: t('没有商人卖{item}。', 'No merchant sells {item}.'),
  dailyLimit: t('每日限 {limit}，今天还剩 {left}。', 'The limit is {limit} a day, with {left} left today.'),
  bestFriends: t('交情已经到顶了。', 'You could not be on better terms.'),
  marketOnly: t('魂珠只能在魂市交易。', 'Soul beads are traded only at the soul market.'),
  noCrystalPrice: t('只有史诗与传说魂珠能换魂晶。', 'Only epic and legendary beads fetch soul crystals.'),
  noSuchLot: t('这件拍品已经落槌了。', 'That lot has closed.'),
  ownLot: t('不能给自己的拍品出价。', 'You cannot bid on your own lot.'),
  alreadyLeading: t('眼下你的出价最高。', 'Yours is already the highest bid.'),
  bidTooLow: t('出价至少要 {least}。', 'A bid must be at least {least}.'),
  notAuctioned: t('拍卖行不收这种寻常货。', 'The auction house does not take such everyday goods.'),
  belowFloor: t('这件东西的起拍价至少 {least}。', 'This must open at {least} or more.'),
  lotsFull: t('同时最多寄拍 {limit} 件。', 'You can have at most {limit} lots up at once.'),
  lotHasBids: t('已经有人出价，不能撤回。', 'Someone has bid, so it cannot be withdrawn.'),
};
