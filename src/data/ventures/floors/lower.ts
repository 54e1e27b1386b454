import { t } from '../../text';
import type { FloorPlan } from '../floors';
import { PETITIONS } from '../petitions';

/** Floors 10 to 18. */
export const LOWER_FLOORS = {
  oxPit: {
    line: t(
      '牛群每回合追三格；你在平路之外停脚，它们再多追两格。',
      'A stampede follows, three tiles a turn, and two more whenever you stop for anything.',
    ),
    terrain: { rule: 'chase', harm: 0.22, pace: 3, slack: 2 },
    layout: '.ec f.e. ctf. e.cf .et.',
    signs: { harm: 'hooves', pawn: 'herd' },
    ploy: {
      name: t('牛群回头', 'The Herd Turns'),
      phases: [
        { full: 3, grows: 1, peak: { harm: 0.28 } },
        { full: 2, grows: 1, peak: { harm: 0.28 } },
      ],
    },
  },
  boulder: {
    line: t(
      '捡起的每样东西都压掉一点，也压伤你；到石堆卸下，砸的是狱主。',
      'Each thing you pick up takes a pip off your rolls, and crushes you each turn. Drop it at a cairn, onto the warden.',
    ),
    terrain: { rule: 'load', harm: 0.035 },
    layout: 'xc.e xf.+ cx.e .fx+ xc.',
    signs: { warning: 'stone', help: 'cairn' },
    ploy: {
      name: t('再加一块', 'One More Stone'),
      phases: [
        { full: 5, grows: 1, eased: 5, weaken: 0.1, burn: 0.008 },
        { full: 6, grows: 2, eased: 6, weaken: 0.1, burn: 0.008 },
      ],
    },
  },
  mortar: {
    line: t(
      '杵落在影子上。影子里若有恶鬼，踩过去，让杵替你打，狱主也跟着疼。',
      'Pestles fall where their shadows lie. Land on a ghost under one: it takes the blow, and the warden feels it.',
    ),
    terrain: { rule: 'pestles', harm: 0.2, pace: 4 },
    layout: '.fe f.c. fe.f .cfe .f.c',
    signs: { harm: 'pestle', help: 'pestle' },
    ploy: {
      name: t('举杵', 'The Pestle Rises'),
      phases: [
        { full: 2, grows: 1, peak: { harm: 0.2, backfire: 0.1 } },
        { full: 1, grows: 1, peak: { harm: 0.18, backfire: 0.07 } },
      ],
    },
  },
  bloodPool: {
    line: t('血水一级一级往上涨：往高处落脚。', 'The pool rises through the terraces. Keep to high ground.'),
    terrain: { rule: 'tide', harm: 0.17, pace: 2 },
    layout: '.ec .f.e c.tf .e.c f.e.',
    signs: { harm: 'blood', warning: 'ripple' },
    ploy: {
      name: t('血涨', 'The Rising Pool'),
      phases: [
        { full: 5, grows: 1, eased: 5, mend: 0.015, burn: 0.008 },
        { full: 6, grows: 2, eased: 6, mend: 0.015, burn: 0.008 },
      ],
    },
  },
  wrongful: {
    line: t(
      '每个冤魂都有一桩案子：听它说，或者打。走过不理的，都去找城隍告状。',
      'Every ghost has a case: hear it, or fight. Those you walk past take theirs to the Governor.',
    ),
    terrain: { rule: 'gather', harm: 0.07, events: PETITIONS.map(({ id }) => id), hauntedBy: 'wronged' },
    layout: '.+e ?c+. x?e+ .cx? +.ex',
    signs: { harm: 'flood', help: 'petition' },
    ploy: {
      name: t('击鼓鸣冤', 'The Petition Drum'),
      phases: [
        { full: 4, grows: 1, eased: 2, peak: { summons: true, harm: 0.1, sure: true } },
        { full: 3, grows: 1, eased: 2, peak: { summons: true, harm: 0.12, sure: true } },
      ],
    },
  },
  rack: {
    line: t(
      '队伍被分在两条道上，一掷只走落后的那一半；超出另一半两格，绳子就绷紧了。',
      'The escort is split on two lanes, and a roll moves whichever half is behind. Get over two tiles ahead, and the rope tears.',
    ),
    terrain: { rule: 'tether', harm: 0.08, slack: 2 },
    start: 7,
    layout: '....... .ec. f.et c.f.',
    signs: { harm: 'rope', pawn: 'half' },
    ploy: {
      name: t('绞盘', 'The Winch'),
      phases: [
        { full: 4, struck: 1, eased: 2, peak: { harm: 0.22, sure: true } },
        { full: 3, struck: 1, eased: 2, peak: { harm: 0.22, sure: true } },
      ],
    },
  },
  volcano: {
    line: t(
      '前面的格子先裂，下一回合就烧没了。',
      'Tiles ahead of you crack, and a turn later they have burnt away.',
    ),
    terrain: { rule: 'crumble', harm: 0.2, pace: 3 },
    layout: '.ec f.e. c.fe .c.f e.c.',
    signs: { harm: 'lava', warning: 'crack' },
    ploy: {
      name: t('无处落脚', 'Less to Stand On'),
      phases: [
        { full: 8, grows: 1, eased: 3, burn: 0.012 },
        { full: 8, grows: 2, eased: 4, burn: 0.012 },
      ],
    },
  },
  millstone: {
    line: t(
      '每回合末，磨盘朝你转两格：别站在磨齿转来的地方。',
      'As each turn ends, the board turns two tiles towards you. Do not be where the teeth come round.',
    ),
    terrain: { rule: 'turning', harm: 0.2, pace: 2 },
    layout: 'xec xf.x cx.e xfxc .xe.',
    signs: { warning: 'teeth' },
    ploy: {
      name: t('磨盘转来', 'The Stone Comes Round'),
      phases: [
        { full: 3, grows: 1, weaken: 0.1, peak: { harm: 0.24 } },
        { full: 2, grows: 1, weaken: 0.15, peak: { harm: 0.24 } },
      ],
    },
  },
  saw: {
    line: t(
      '你判错的人都等在路上。停下认错，他们就散了；走过不理，他们就跟着你拉锯。',
      'Those who were misjudged wait on the road. Stop, and they rest. Walk past, and they follow you with a saw.',
    ),
    terrain: { rule: 'haunting', harm: 0.04, pace: 4, hauntedBy: 'any' },
    layout: '.+e ?cx. f+x? .ex+ c?x.',
    signs: { harm: 'saw', help: 'shade' },
    ploy: {
      name: t('旧账', 'Old Sentences'),
      phases: [
        { full: 3, grows: 1, peak: { summons: true, harm: 0.16 } },
        { full: 2, grows: 1, recoil: 0.02, peak: { summons: true, harm: 0.18 } },
      ],
    },
  },
} satisfies Record<string, FloorPlan>;
