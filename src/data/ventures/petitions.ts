import { count } from '../effects';
import type { EventDef } from '../road/types';
import { t, type Text } from '../text';

function petition(id: string, name: Text, text: Text, heard: Text): EventDef {
  return {
    id,
    kind: 'sequel',
    name,
    text,
    options: [
      {
        label: t('听它说完', 'Hear it out'),
        text: heard,
        effects: [{ type: 'heal', share: -0.04 }, { type: 'grudge', amount: -1 }, count('goodDeeds')],
      },
      {
        label: t('没空，让开', 'No time. Stand aside'),
        text: t('它等了七十年，不肯让。', 'It has waited seventy years, and will not.'),
        effects: [{ type: 'fight' }],
      },
    ],
  };
}

/** The cases of 枉死城. To hear one is to carry a little of it. */
export const PETITIONS: readonly EventDef[] = [
  petition(
    'petitionBride',
    t('没下轿的新娘', 'The Bride Still in Her Chair'),
    t(
      '“轿子抬到桥上，水就来了。我连他长什么样都不知道，算不算嫁过？”',
      '“The water came as they carried me over the bridge. I never saw his face. Am I married or not?”',
    ),
    t(
      '你说算。她掀了盖头，去隔壁那条街找人了。',
      'You rule that she is. She lifts her veil, and goes to look for him in the next street.',
    ),
  ),
  petition(
    'petitionDebtor',
    t('差三文', 'Three Coppers Short'),
    t(
      '“欠了二十年的债，那天揣着最后三文去还。就差一条巷子。”',
      '“Twenty years I owed him, and I had the last three coppers in my hand. One more lane, and I’d have been clear.”',
    ),
    t(
      '你替他写了张收条。债主也在城里，说早忘了。',
      'You write him a receipt. The creditor, who is here too, says that he forgot years ago.',
    ),
  ),
  petition(
    'petitionWatchman',
    t('更夫', 'The Night Watchman'),
    t(
      '“我看见水了，锣也敲了。是不是我敲得不够响？”',
      '“I saw it coming, and I beat the gong. Was it that I didn’t beat it hard enough?”',
    ),
    t(
      '你告诉他，谛听在地底都听见了。他放下了锣槌。',
      'You tell him that Diting heard it from under the ground. He puts the stick down.',
    ),
  ),
  petition(
    'petitionScholar',
    t('等榜的人', 'Waiting for the List'),
    t(
      '“第二天就放榜。我不求还阳，只想知道中了没有。”',
      '“The results were due next morning. I don’t ask to go back. I only want to know.”',
    ),
    t(
      '你查了。没中。他长出一口气：“幸好没看见。”',
      'You look it up. He failed. “Thank heaven I never saw that,” he says.',
    ),
  ),
  petition(
    'petitionMidwife',
    t('稳婆', 'The Midwife'),
    t(
      '“孩子刚落地，哭了一声。簿子上怎么没有他？”',
      '“He was born, and he cried once. Why is he not in the book?”',
    ),
    t(
      '你添上一行：享年一声。她说，这就对了。',
      'You add a line: aged one cry. That is all she wanted, she says.',
    ),
  ),
];
