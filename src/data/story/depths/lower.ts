import { gain, give } from '../../effects';
import type { DepthDef } from '../../road/types';
import { t } from '../../text';

/** Floors 10 to 18. */
export const LOWER_DEPTHS = {
  oxPit: {
    name: t('牛坑地狱', 'Pit of Oxen'),
    about: t('虐待牲畜者到此，换牲畜说了算。', 'For those cruel to beasts. The beasts are in charge.'),
    might: 16.2,
    boss: 'oxPitWarden',
    prize: [give('pill_vigor'), gain('crystals', 3)],
    rare: give('pill_vigor', 2),
  },
  boulder: {
    name: t('石压地狱', 'Hell of Boulders'),
    about: t(
      '弃养骨肉者到此，扛起当年放下的分量。',
      'For those who abandoned a child, and now carry the weight.',
    ),
    might: 16.2,
    boss: 'boulderWarden',
    prize: [give('fate_stone', 2), gain('crystals', 4)],
    rare: give('fate_stone', 3),
  },
  mortar: {
    name: t('舂臼地狱', 'Hell of Mortars'),
    about: t('糟蹋粮食者到此，一粒一粒地还。', 'For wasters of food, who repay it grain by grain.'),
    might: 21.6,
    boss: 'mortarWarden',
    prize: [give('soul_dust', 15), gain('crystals', 4)],
    rare: give('bead_epic'),
  },
  bloodPool: {
    name: t('血池地狱', 'Pool of Blood'),
    about: t(
      '忘恩负义者到此，泡在别人为他流过的血里。',
      'For ingrates, who bathe in what was shed for them.',
    ),
    might: 9.4,
    boss: 'bloodPoolWarden',
    prize: [give('spider_lily', 20), gain('crystals', 4)],
    rare: give('lotus_lamp'),
  },
  wrongful: {
    name: t('枉死地狱', 'City of the Wrongly Dead'),
    about: t(
      '阳寿未尽的人在此等候。这里本不该这么挤。',
      'Where those who died too soon must wait. It should not be this crowded.',
    ),
    might: 8.6,
    boss: 'wrongfulWarden',
    prize: [give('soul_banner', 3), gain('crystals', 4)],
    rare: { type: 'stray', grade: 'legendary' },
  },
  rack: {
    name: t('磔刑地狱', 'Hell of the Rack'),
    about: t(
      '掘坟盗墓者到此，自己也被一件件清点。',
      'For grave robbers, who are themselves inventoried piece by piece.',
    ),
    might: 11.4,
    boss: 'rackWarden',
    prize: [give('fate_stone', 3), gain('crystals', 5)],
    rare: give('official_robe'),
  },
  volcano: {
    name: t('火山地狱', 'Mountain of Fire'),
    about: t('损公肥私者到此。官服在这里很常见。', 'For embezzlers. One sees a great many official hats.'),
    might: 13.2,
    boss: 'volcanoWarden',
    prize: [give('hell_ember', 3), gain('crystals', 5)],
    rare: give('hell_ember', 4),
  },
  millstone: {
    name: t('石磨地狱', 'Hell of Millstones'),
    about: t(
      '鱼肉百姓者到此。这回有钱也请不动鬼推磨。',
      'For those who ground the poor. No money will hire a ghost to push this one.',
    ),
    might: 10.8,
    boss: 'millstoneWarden',
    prize: [give('fate_stone', 4), gain('crystals', 5)],
    rare: give('judge_brush'),
  },
  saw: {
    name: t('刀锯地狱', 'Hell of Saws'),
    about: t(
      '最底下的一层，只关着一个自己走进来的犯人。',
      'The lowest floor. Its one prisoner walked in by himself.',
    ),
    might: 7.9,
    boss: 'sawWarden',
    prize: [give('hell_ember', 5), gain('crystals', 10)],
    rare: give('yama_seal'),
  },
} satisfies Record<string, DepthDef>;
