import { t } from '../../text';
import type { FloorPlan } from '../floors';

/** The rift and floors 1 to 9. */
export const UPPER_FLOORS = {
  rift: {
    line: t('漆黑一片：只看得见前方八格。', 'Pitch dark: you see eight tiles ahead.'),
    terrain: null,
    start: 6,
    layout: '...... ..ef ..cet ..ef',
    signs: {},
    modifiers: [{ stat: 'sight', add: -32 }],
    ploy: null,
  },
  tongue: {
    line: t(
      '退一步、进一步、袖骰和每门技能，都只能说一次；捡到一句话，才能再说。',
      'Each nudge, the sleeve and each skill can be spoken once. Land on a word to speak again.',
    ),
    terrain: { rule: 'hush', harm: 0.2 },
    layout: 'xe.+ xf.x +cxe x.f+ xcx',
    signs: { harm: 'tongs', help: 'word' },
    ploy: {
      name: t('钳口', 'The Tongs'),
      phases: [
        { full: 3, struck: 1, eased: 3, weaken: 0.2 },
        { full: 2, struck: 1, eased: 2, weaken: 0.4 },
      ],
    },
  },
  scissors: {
    line: t(
      '走过的点数被剪下骰子，踩到红线才接得回来；每缺一面，狱主就强一分。',
      'Each face you play is cut off the die, until you land on a red thread. Every face still missing strengthens the warden.',
    ),
    terrain: { rule: 'cut', harm: 0.18 },
    layout: 'xe.f .cx+ e.xf +.cx e+x',
    signs: { harm: 'shears', help: 'thread' },
    ploy: {
      name: t('剪刀合拢', 'The Closing Shears'),
      phases: [
        { full: 3, grows: 1, peak: { harm: 0.2 } },
        { full: 2, grows: 1, peak: { harm: 0.22 } },
      ],
    },
  },
  ironTree: {
    line: t(
      '铁刺从树根起，每回合多长一格；落在树上，连根拔掉。',
      'Thorns spread a tile from each tree every turn. Land on a tree to uproot it.',
    ),
    terrain: { rule: 'spread', harm: 0.17 },
    layout: '.ef + c..e .+ f.c.e + .fc',
    signs: { harm: 'thorns', help: 'ironTree' },
    ploy: {
      name: t('满身铁刺', 'Her Thorns'),
      phases: [
        { full: 6, grows: 1, eased: 6, recoil: 0.025 },
        { full: 6, grows: 2, eased: 6, recoil: 0.025 },
      ],
    },
  },
  mirror: {
    line: t(
      '镜中的你在前两格学你走路，踩到什么拿什么：宝箱与奇遇壮了狱主，恶鬼与碎镜伤了它。',
      'Your double copies each move two tiles ahead, and takes what it finds. Chests and events feed the warden; ghosts and glass wound it.',
    ),
    terrain: { rule: 'double', harm: 0.18, slack: 2 },
    layout: '.ex cfx. ecx. fecx .exc',
    signs: { harm: 'shard', pawn: 'double' },
    ploy: {
      name: t('照样奉还', 'In Kind'),
      phases: [
        { full: 2, struck: 1, peak: { harm: 0.16 } },
        { full: 1, struck: 1, peak: { harm: 0.13 } },
      ],
    },
  },
  steamer: {
    line: t(
      '隔一回合，蒸汽就遮住所有格子：记住汽眼在哪里。',
      'On every other turn, steam hides the tiles. Remember where the vents are.',
    ),
    terrain: { rule: 'steam', harm: 0.2 },
    layout: 'x.e xxcf .xe xxc. fxe.x',
    signs: { harm: 'vent', warning: 'steam' },
    ploy: {
      name: t('揭笼', 'Lifting the Lid'),
      phases: [
        { full: 2, grows: 1, peak: { veils: true, harm: 0.1 } },
        { full: 1, grows: 1, peak: { veils: true, harm: 0.1 } },
      ],
    },
  },
  pillar: {
    line: t('单回合烧单数格，双回合烧双数格。', 'Odd tiles burn on odd turns, and even tiles on even ones.'),
    terrain: { rule: 'parity', harm: 0.17 },
    layout: '.ec .f.t ec.f .e.c tf.e',
    signs: { harm: 'embers' },
    ploy: {
      name: t('通体烧红', 'Red Heat'),
      phases: [
        { full: 1, grows: 1, recoil: 0.08, peak: {} },
        { full: 1, grows: 1, recoil: 0.16, peak: {} },
      ],
    },
  },
  blades: {
    line: t(
      '一步超过三格，每多一格就挨一刀。',
      'Every tile of a move after the third cuts you, so small rolls are safe.',
    ),
    terrain: { rule: 'stride', harm: 0.09, slack: 3 },
    layout: '.fe .tc. fe.t .cfe .t.c',
    signs: { harm: 'blades' },
    ploy: {
      name: t('刀刀见血', 'A Thousand Edges'),
      phases: [
        { full: 4, struck: 1, eased: 4, recoil: 0.03 },
        { full: 4, struck: 1, eased: 4, recoil: 0.055 },
      ],
    },
  },
  ice: {
    line: t(
      '冰上站不住：一直滑到有东西的那一格。',
      'Nobody stops on ice: you slide to the next tile that holds something.',
    ),
    terrain: { rule: 'slide', harm: 0.24 },
    layout: '.. x ec .. x fe . x c .. x ef x',
    signs: { harm: 'crevasse', warning: 'ice' },
    ploy: {
      name: t('收不住脚', 'No Stopping'),
      phases: [
        { full: 3, struck: 1, eased: 3, weaken: -0.15, peak: { harm: 0.2, sure: true } },
        { full: 2, struck: 1, eased: 2, weaken: -0.15, peak: { harm: 0.2, sure: true } },
      ],
    },
  },
  oil: {
    line: t(
      '锅是圆的，每回合都在炸；正好落在笊篱上，才捞得出去。',
      'The pot is a ring, and every turn in it scalds. The only way out is to land on the ladle.',
    ),
    terrain: { rule: 'ring', harm: 0.08, slack: 9 },
    layout: '.ef c.e. fc. .e.c.f.t .',
    signs: { warning: 'oil', help: 'ladle' },
    ploy: {
      name: t('笊篱转来', 'The Ladle Comes Round'),
      phases: [
        { full: 2, grows: 1, shell: 0.5, peak: { exposes: 2.2 } },
        { full: 3, grows: 1, shell: 0.4, burn: 0.01, peak: { exposes: 2.8 } },
      ],
    },
  },
} satisfies Record<string, FloorPlan>;
