import { gain, give } from '../../effects';
import { t } from '../../text';
import { deed, LOSE_A_TURN, SAVE_A_TURN, spoils, type Encounter } from './shorthand';

/** Officials, traders and others with something to propose. */
export const DEALINGS: readonly Encounter[] = [
  {
    id: 'sleepingCourier',
    name: t('打盹的鬼差', 'Asleep on Duty'),
    text: t(
      '一个老鬼差靠着界碑睡着了。按律该罚俸。他的草鞋已经磨穿了。',
      'An old courier has dozed off against a milestone. The rules say dock his pay. His sandals are worn right through.',
    ),
    options: [
      {
        label: t('替他守一会儿', 'Stand his watch'),
        cost: { stamina: 15 },
        text: t('这件事第二天就传遍了地府。', 'By morning the whole underworld has heard.'),
        effects: [...deed(6), gain('reputation', 15)],
      },
      {
        label: t('照章罚俸', 'Fine him'),
        text: t('他数得很慢，一文不少。', 'He counts it out slowly, to the last coin.'),
        effects: [{ type: 'loot', coins: 60 }],
      },
    ],
  },
  {
    id: 'wateredSoup',
    name: t('假孟婆', 'Not Meng Po'),
    text: t(
      '路边有个“孟婆汤分号”。喝过的人什么都没忘，只是拉肚子。',
      'A stall calls itself “Meng Po’s (Branch Office)”. Its customers forget nothing, least of all the taste.',
    ),
    options: [
      {
        label: t('掀了摊子', 'Shut it down'),
        text: t('老板娘撕下了脸皮。', 'The proprietress takes off her face.'),
        effects: [{ type: 'fight', enemies: ['paintedSkin'], prize: [...deed(10), gain('reputation', 15)] }],
      },
      {
        label: t('收一笔摊位费', 'Charge for the pitch'),
        text: t('她还送你一碗。你没喝。', 'She throws in a free bowl. You leave it.'),
        effects: spoils(130, 7),
      },
    ],
  },
  {
    id: 'diceGhost',
    name: t('赌鬼', 'The Gambler'),
    text: t(
      '他输光了家产、阳寿和下辈子，现在只剩一颗骰子。“再来一把？”',
      'He has lost his house, his life and his next life. One die is all he has left. “One more throw?”',
    ),
    options: [
      {
        label: t('劝他收手', 'Talk him out of it'),
        text: t(
          '他说他再也不赌了，不信可以打赌。',
          'He swears he will never gamble again, and offers you three to one on it.',
        ),
        effects: deed(5),
      },
      {
        label: t('押六十文', 'Stake sixty'),
        cost: { coins: 60 },
        text: t('骰子转了很久。', 'The die spins for a long time.'),
        effects: [
          {
            type: 'chance',
            odds: 0.45,
            perLuck: 0.02,
            win: {
              text: t('你赢了。他反倒松了口气。', 'You win. He looks almost relieved.'),
              effects: [give('dice_fixed')],
            },
            lose: {
              text: t(
                '他赢了，头一回。他不知道该怎么办。',
                'He wins, for the first time ever, and has no idea what to do.',
              ),
              effects: [],
            },
          },
        ],
      },
    ],
  },
  {
    id: 'borrowedIncense',
    name: t('借火', 'A Light'),
    text: t(
      '一座荒坟三代没人上香了。坟里的人不好意思地看着你那炷香。',
      'Nobody has burned incense at this grave for three generations. Its owner is trying not to stare at yours.',
    ),
    options: [
      {
        label: t('掰一截给他', 'Break a piece off'),
        text: t(
          '他闭着眼闻了好久，把唯一的陪葬塞给你。',
          'He breathes it in with his eyes shut, then presses his only grave gift on you.',
        ),
        effects: [...deed(12), give('nether_tea'), LOSE_A_TURN],
      },
      {
        label: t('装没看见', 'Pretend not to notice'),
        text: t('他也装作只是出来透透气。', 'He pretends he only came out for some air.'),
        effects: [],
      },
    ],
  },
  {
    id: 'queueJumper',
    name: t('八抬大轿', 'Eight Bearers'),
    text: t(
      '一位老爷死了也不肯下轿，叫沿路的穷鬼让道。他说有赏。',
      'A late grandee will not leave his sedan chair, and wants the poor cleared off the road. There is money in it.',
    ),
    options: [
      {
        label: t('请他下来走', 'Make him walk'),
        text: t(
          '这是他头一回用脚。沿路一片叫好。',
          'It is the first use he has made of his feet. The road cheers.',
        ),
        effects: [gain('reputation', 12), ...deed(5)],
      },
      {
        label: t('替他开道', 'Clear the way'),
        text: t('跟在轿子后面，确实快。', 'It is certainly quick, behind a sedan chair.'),
        effects: [...spoils(70, 9), SAVE_A_TURN],
      },
    ],
  },
  {
    id: 'hungryMouth',
    name: t('针眼喉咙', 'A Throat Like a Needle'),
    text: t(
      '一个小饿鬼守着半个供馒头，咽不下去，也舍不得放手。',
      'A small hungry ghost is guarding half a funeral bun. It cannot swallow it and will not put it down.',
    ),
    options: [
      {
        label: t('化成水喂它', 'Melt it into broth'),
        text: t('一滴，一滴。它打了个很小的嗝。', 'Drop by drop. There is a very small burp.'),
        effects: [gain('soulPower', -12), ...deed(13)],
      },
      {
        label: t('反正它也吃不了', 'It can’t eat it anyway'),
        text: t('馒头很顶饿。', 'The bun is quite filling.'),
        effects: [gain('stamina', 40), gain('yezhang', 5)],
      },
    ],
  },
  {
    id: 'coffinNails',
    name: t('棺材钉', 'Coffin Nails'),
    text: t(
      '路边一口棺材钉了四十九根好铁钉。里面很有礼貌地敲了三下。',
      'A coffin by the road is shut with forty-nine good iron nails. Someone inside knocks, politely.',
    ),
    options: [
      {
        label: t('再钉牢一点', 'Hammer them in'),
        text: t(
          '里面骂了起来，果然不是善类。过路的都来道谢。',
          'The language from inside settles the question. Passers-by thank you.',
        ),
        effects: [gain('reputation', 8)],
      },
      {
        label: t('把钉子起走', 'Help yourself to the nails'),
        text: t('起到第四十八根，盖子自己开了。', 'At the forty-eighth, the lid opens by itself.'),
        effects: [give('ghost_iron', 3), { type: 'fight', enemies: ['jiangshi'] }],
      },
    ],
  },
  {
    id: 'epitaph',
    name: t('改碑文', 'A Better Epitaph'),
    text: t(
      '他的碑上只刻着“此人尚可”。他愿意出钱改成“德配天地”。',
      'His headstone says only “He Was All Right”. He will pay to have it changed to “A Light unto the Age”.',
    ),
    options: [
      {
        label: t('告诉他这话多难得', 'Tell him how rare that is'),
        text: t(
          '他想了想。是他老婆刻的，她从不夸人。',
          'He thinks it over. His wife chose the words, and she never praised anyone.',
        ),
        effects: [...deed(6), gain('exp', 40)],
      },
      {
        label: t('收钱，动凿子', 'Take the money and the chisel'),
        text: t('来年清明，他老婆没找着坟。', 'Next spring his wife cannot find the grave.'),
        effects: spoils(100, 5),
      },
    ],
  },
];
