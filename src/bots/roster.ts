import { t, type Text } from '../data/text';
import { PLANNER, type Style } from './style';

interface BotDef {
  name: Text;
  about: Text;
  /** Null plays any legal command. */
  style: Style | null;
}

const like = (habits: Partial<Style>): Style => ({ ...PLANNER, ...habits });

const ALL = {
  planner: {
    name: t('谋士', 'Planner'),
    about: t('每一步都掂量。', 'Weighs every tile, lane and purchase.'),
    style: PLANNER,
  },
  greedy: {
    name: t('贪心鬼', 'Greedy'),
    about: t('哪里钱多去哪里，打起来只管进攻。', 'Goes where the most coins are, and only attacks.'),
    style: like({ plans: false, readsIntents: false }),
  },
  'never-nudge': {
    name: t('认命的', 'Never-nudge'),
    about: t('掷到哪里就落在哪里。', 'Lands wherever the die says.'),
    style: like({ nudges: false }),
  },
  idler: {
    name: t('甩手掌柜', 'Idler'),
    about: t('只在剧情需要时亲自上路。', 'Walks only when the story needs it.'),
    style: like({ idles: true, colours: ['gold', 'teal', 'red'] }),
  },
  saint: {
    name: t('善人', 'Saint'),
    about: t('一点业障也不沾。', 'Never takes on any sin.'),
    style: like({ morals: 'saint', skill: 'soul_sense' }),
  },
  sinner: {
    name: t('恶人', 'Sinner'),
    about: t('贿金照单全收。', 'Takes every bribe.'),
    style: like({ morals: 'sinner', sides: ['privateMint', 'darkFace'] }),
  },
  red: {
    name: t('朱印', 'Cinnabar'),
    about: t('先领朱印。', 'Takes combat seals first.'),
    style: like({ colours: ['red', 'gold', 'teal'] }),
  },
  teal: {
    name: t('青印', 'Jade'),
    about: t('先领青印。', 'Takes transport seals first.'),
    style: like({ colours: ['teal', 'gold', 'red'], skill: 'soul_sense' }),
  },
  gold: {
    name: t('金印', 'Gold'),
    about: t('先领金印。', 'Takes realm seals first.'),
    style: like({ colours: ['gold', 'red', 'teal'], skill: 'master_builder' }),
  },
  random: {
    name: t('糊涂鬼', 'Random'),
    about: t('能按什么就按什么。', 'Presses anything that can be pressed.'),
    style: null,
  },
} satisfies Record<string, BotDef>;

export type BotId = keyof typeof ALL;
export const BOTS: Record<BotId, BotDef> = ALL;
export const BOT_IDS = Object.keys(ALL) as BotId[];
