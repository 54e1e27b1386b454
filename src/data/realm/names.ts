import type { BuildingId } from '../ids';
import { t, type Text } from '../text';

export const BUILDING_NAMES: Record<BuildingId, Text> = {
  yanwangHall: t('阎王殿', 'Hall of Yama'),
  naiheBridge: t('奈何桥', 'Naihe Bridge'),
  wangchuanRiver: t('忘川河', 'River of Forgetting'),
  ghostGate: t('鬼门关', 'Ghost Gate'),
  homeTerrace: t('望乡台', 'Homeward Terrace'),
  mint: t('冥币铸造厂', 'Mint'),
  refinery: t('魂魄提炼所', 'Soul Refinery'),
  pillShop: t('丹药铺', 'Pill Shop'),
  forge: t('装备锻造坊', 'Forge'),
  hells: t('十八层地狱', 'Eighteen Hells'),
  rebirthWheel: t('轮回台', 'Wheel of Rebirth'),
  karmaMirror: t('因果镜', 'Mirror of Karma'),
};
