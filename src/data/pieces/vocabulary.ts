import { DICE } from '../road/numbers';
import { share, whole } from '../stat';
import { t, type Text } from '../text';
import type { PiecePlace } from './types';

export const PLACE_NAMES: Record<PiecePlace, { place: Text; piece: Text }> = {
  die: { place: t('骰子', 'Die'), piece: t('刻纹', 'Carving') },
  belt: { place: t('腰带', 'Belt'), piece: t('法器', 'Relic') },
  road: { place: t('道路', 'Road'), piece: t('路亭', 'Work') },
};

export const PIECE_STATS = {
  spill: share(t('每次洒掉的倍数', 'Multiplier spilt at a time'), 0.3),
  nudgeReach: whole(t('挪步格数', 'Tiles a nudge'), 1),
  rollsPerTurn: whole(t('每回合最多掷骰', 'Rolls a turn, at most'), DICE.rollsPerTurn),
  overkill: whole(t('余伤转给下一只鬼', 'Spare damage carries over'), 0),
};

export const PIECE_TALLIES = {
  sleeved: t('袖骰', 'Dice sleeved'),
  relicsTaken: t('得到法器', 'Relics taken'),
  carvingsTaken: t('刻骰', 'Carvings taken'),
  carvingsMoved: t('挪动刻纹', 'Carvings moved'),
  worksTaken: t('建起路亭', 'Works built'),
  worksMoved: t('挪动路亭', 'Works moved'),
  passengersPicked: t('亲点魂魄', 'Cargoes picked by hand'),
  hardContracts: t('办成凶差', 'Hard contracts delivered'),
};

export const PIECE_REFUSALS = {
  betweenRuns: t('这一趟走完才能改动。', 'That can only be changed between runs.'),
  noOffer: t('眼下没有三选一。', 'No offer is waiting.'),
  notOffered: t('没有人在出这一件。', 'That piece is not on offer.'),
  alreadyWorn: t('腰带上已经有{name}了。', '{name} is already on your belt.'),
  noSuchFace: t('骰子只有第 1 到第 6 面。', 'The die has faces 1 to 6.'),
  noSuchHook: t('腰带上只有 {room} 个位置。', 'The belt has only {room} places.'),
  roadNeeded: t('路亭得建在某一条路上。', 'A work needs a road to stand on.'),
  notAPlot: t(
    '那里不能建：路的两端、岔道里和别的路上都不行。',
    'Nothing can stand there: not at a road’s ends, in its lanes or off it.',
  ),
  roadFull: t(
    '{road}只容得下 {room} 座路亭：换掉一座，或另选一条路。',
    '{road} has room for {room} works: replace one, or choose another road.',
  ),
  nothingThere: t('那里什么也没有。', 'There is nothing there.'),
  tooFar: t('挪步最多 {tiles} 格。', 'A nudge goes {tiles} at most.'),
  alreadyNudged: t('这一掷已经定了。', 'This roll is already settled.'),
  wrongCompany: t(
    '请从这份差事里点 {count} 个不同的魂魄。',
    'Pick {count} different souls from this contract.',
  ),
  mustCross: t('{name}非送不可。', '{name} has to come.'),
};
