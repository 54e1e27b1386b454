import type { SpeakerId } from '../ids';
import type { Need } from '../needs';
import { t, type Text } from '../text';
import type { Line } from './types';

export const CAST: Record<SpeakerId, Text> = {
  ruler: t('{name}', '{name}'),
  mengpo: t('孟婆', 'Meng Po'),
  judge: t('崔判官', 'Judge Cui'),
  whiteWuchang: t('白无常', 'White Wuchang'),
  blackWuchang: t('黑无常', 'Black Wuchang'),
  oxHead: t('牛头', 'Ox-Head'),
  horseFace: t('马面', 'Horse-Face'),
  dizang: t('地藏', 'Dizang'),
  diting: t('谛听', 'Diting'),
  zhongkui: t('钟馗', 'Zhong Kui'),
  oldYama: t('老阎王', 'Old Yama'),
  courier: t('小鬼差', 'A Courier'),
  peddler: t('货郎', 'The Pedlar'),
  smith: t('铁匠', 'The Smith'),
  auctioneer: t('牙人', 'The Auctioneer'),
};

export function say(speaker: SpeakerId, zh: string, en: string, when?: Need): Line {
  return { speaker, text: t(zh, en), ...(when && { when }) };
}
