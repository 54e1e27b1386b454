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
    about: t('每一步都掂量。', 'Rehearses every landing, lane and piece.'),
    style: PLANNER,
  },
  greedy: {
    name: t('贪心鬼', 'Greedy'),
    about: t('哪里钱多去哪里，打起来只管进攻。', 'Goes where the most coins are, and only attacks.'),
    style: like({ plans: false, readsIntents: false, drafts: 'atRandom' }),
  },
  'never-nudge': {
    name: t('认命的', 'Never-nudge'),
    about: t('掷到哪里就落在哪里。', 'Lands wherever the die says.'),
    style: like({ nudges: false }),
  },
  highlighted: {
    name: t('随大流的', 'Highlighted'),
    about: t('路上只按亮着的那个键。', 'On the road, presses only the highlighted button.'),
    style: like({ coasts: true }),
  },
  idler: {
    name: t('甩手掌柜', 'Idler'),
    about: t('只在剧情需要时亲自上路。', 'Walks only when the story needs it.'),
    style: like({ idles: true }),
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
    about: t('只要朱色：专找恶鬼。', 'Takes only cinnabar pieces, and looks for ghosts.'),
    style: like({ colour: 'red' }),
  },
  teal: {
    name: t('青印', 'Jade'),
    about: t('只要青色：脚不沾地。', 'Takes only jade pieces, and keeps moving.'),
    style: like({ colour: 'teal', skill: 'soul_sense' }),
  },
  gold: {
    name: t('金印', 'Gold'),
    about: t('只要金色：逢站必停。', 'Takes only gold pieces, and stops often.'),
    style: like({ colour: 'gold', skill: 'master_builder' }),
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
