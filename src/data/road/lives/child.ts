import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const CHILDREN: readonly Biography[] = [
  {
    id: 'kiteGirl',
    name: t('小满', 'Xiaoman'),
    line: t('七岁，手里还攥着风筝线', 'Seven, and still holding the kite string'),
    truth: 'good',
    plea: t(
      '是我自己贪玩爬上去的，不关弟弟的事。',
      'I climbed up there for fun. It had nothing to do with my brother.',
    ),
    lies: true,
    clues: [
      ill('大人说过不许上房', 'She had been told never to go on the roof'),
      well('她最怕高', 'She was terrified of heights'),
      well('先爬上房的是四岁的弟弟', 'Her four-year-old brother was on the roof first'),
    ],
    reveal: t(
      '她把弟弟推回了天窗里。到现在还怕他挨打。',
      'She pushed him back through the skylight. She is still worried that he will be spanked.',
    ),
  },
  {
    id: 'cowherd',
    name: t('牛娃', 'Little Ox'),
    line: t('九岁，会学十二种鸟叫', 'Nine; can do twelve kinds of bird'),
    truth: 'good',
    plea: t('牛回家了吗？', 'Did the buffalo get home?'),
    lies: false,
    clues: [
      ill('他把东家的牛带进了山里', 'He took the master’s buffalo into the hills'),
      well('那天东家请了屠户来', 'The master had sent for the butcher that day'),
      well('找到他时，他的棉袄盖在牛身上', 'When they found him, his coat was over the buffalo'),
    ],
    reveal: t(
      '牛回家了。东家没再提杀牛的事，养到它老死。',
      'It did. The master never mentioned the butcher again.',
    ),
  },
  {
    id: 'littleEmperor',
    name: t('小皇帝', 'The Little Emperor'),
    line: t('在位一百天，乳牙没换完', 'Reigned a hundred days; still had milk teeth'),
    truth: 'good',
    plea: t('朕……我可以不说“朕”了吗？', 'We are... may I stop saying "We" now?'),
    lies: false,
    clues: [
      ill('他的玉玺盖过三百道杀人的旨', 'His seal is on three hundred death warrants'),
      well('他够不着桌子', 'He could not reach the desk'),
      well('他自己只下过一道旨：把蛐蛐放了', 'The one decree he made himself freed a cricket'),
    ],
    reveal: t('他问下辈子能不能当个卖糖人的。', 'He asks whether next time he might sell toffee.'),
  },
  {
    id: 'falseChild',
    name: t('“宝儿”', '"Precious"'),
    line: t('看着六岁，口音是前朝的', 'Looks six; has the accent of the last dynasty'),
    truth: 'wicked',
    plea: t('人家还小，什么都不懂。', 'I’m only little. I don’t know anything.'),
    lies: true,
    clues: [
      well('一双眼睛又大又无辜', 'Such big, innocent eyes'),
      ill('他管判官叫“小崔”', 'He calls the Judge "young Cui"'),
      ill('十四户人家收养过他，都绝了户', 'Fourteen families adopted him, and all died out'),
    ],
    reveal: t(
      '是个三百岁的老妖道，听说童魂判得轻。',
      'He is a sorcerer of three hundred, who heard that children get off lightly.',
    ),
  },
  {
    id: 'youngMaster',
    name: t('小衙内', 'The Young Master'),
    line: t('十二岁，换了九个书童', 'Twelve, and on his ninth page boy'),
    truth: 'wicked',
    plea: t('是他们自己不小心。', 'They were all very clumsy.'),
    lies: true,
    clues: [
      well('先生夸他聪明过人', 'His tutor calls him exceptionally bright'),
      ill('先生说这话时手在抖', 'The tutor’s hands shake as he says it'),
      ill('他有个本子，记着每个人能憋多久的气', 'He kept a notebook of how long each could hold his breath'),
    ],
    reveal: t('从没有人对他说过一个“不”字。你是头一个。', 'Nobody had ever told him no. You are the first.'),
  },
  {
    id: 'bunThief',
    name: t('二丫', 'Second Girl'),
    line: t('五岁，兜里有半个包子', 'Five, with half a bun in her pocket'),
    truth: 'good',
    plea: t('我吃过了，我不饿。', 'I’ve already eaten. I’m not hungry.'),
    lies: true,
    clues: [
      ill('包子是偷的', 'The bun was stolen'),
      well('包子上一个牙印也没有', 'There is not one tooth mark on it'),
      well('她娘病在破庙里，三天没吃东西', 'Her mother lay ill in a ruined shrine, three days unfed'),
    ],
    reveal: t(
      '另外半个送到了。这半个，是留给娘明天的。',
      'The other half got there. This half is for her mother tomorrow.',
    ),
  },
  {
    id: 'tattler',
    name: t('小喇叭', 'Little Trumpet'),
    line: t('十一岁，知道全村的秘密', 'Eleven, and knew everyone’s secrets'),
    truth: 'wicked',
    plea: t('给糖我就不说。他们不给，怪谁？', 'I never told if they gave me sweets. Whose fault is that?'),
    lies: false,
    clues: [
      well('他说的句句是实话', 'Every word he said was true'),
      ill('他的糖多得拿去放债', 'He had so many sweets that he lent them at interest'),
      ill(
        '地窖里藏着逃难的一家人，他卖了三块麦芽糖',
        'He sold the family hiding in the cellar for three toffees',
      ),
    ],
    reveal: t('他知道会怎样。他搬了凳子去看的。', 'He knew what would happen. He brought a stool.'),
  },
  {
    id: 'blindGuide',
    name: t('引路的豆子', 'Bean'),
    line: t('八岁，是瞎爷爷的眼睛', 'Eight; was his blind grandfather’s eyes'),
    truth: 'good',
    plea: t('谁去告诉爷爷一声，前面有个坎。', 'Somebody tell Grandpa there’s a step coming.'),
    lies: false,
    clues: [
      ill('他天天对爷爷撒谎', 'He lied to his grandfather every day'),
      well('他把破庙说成大宅，把白眼说成笑脸', 'He described ruins as mansions, and scowls as smiles'),
      well('爷爷逢人就说，这世道真好', 'His grandfather tells everyone what a kind world it is'),
    ],
    reveal: t(
      '他不肯先过桥，说爷爷来了会不认得路。',
      'He would rather not cross yet. Grandpa won’t know the way.',
    ),
  },
  {
    id: 'fireStarter',
    name: t('炮仗', 'Firecracker'),
    line: t('十三岁，最爱看热闹', 'Thirteen, and loved a spectacle'),
    truth: 'wicked',
    plea: t('是猫碰倒了灯。', 'The cat knocked the lamp over.'),
    lies: true,
    clues: [
      well('每回失火，都是他头一个喊人', 'He was always the first to raise the alarm'),
      ill('镇上一年失了七回火', 'The town had seven fires in a year'),
      ill('第七回，门是从外面闩上的', 'At the seventh, the door was barred from outside'),
    ],
    reveal: t(
      '猫也来了，就排在他后面，等着作证。',
      'The cat is here too, just behind him, waiting to give evidence.',
    ),
  },
  {
    id: 'twin',
    name: t('大双', 'The Elder Twin'),
    line: t('十二岁，和弟弟一模一样', 'Twelve, and the image of his brother'),
    truth: 'wicked',
    plea: t('你们抓错了，我是小双，乖的那个。', 'You’ve got the wrong one. I’m the younger, the good one.'),
    lies: true,
    clues: [
      well('人人都说小双是好孩子', 'Everybody says that the younger was a dear boy'),
      ill('从小闯的祸，挨打的都是弟弟', 'Whatever went wrong, it was the younger who was beaten'),
      ill('人牙子上门那天，他也是这么说的', 'He said the same thing the day the child-buyer came'),
    ],
    reveal: t(
      '弟弟替他被卖去了煤窑，如今还活着，还在给他烧纸。',
      'His brother went to the mines in his place, is still alive, and burns offerings for him.',
    ),
  },
];
