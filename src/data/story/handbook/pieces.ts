import {
  BENCH,
  CHAIN,
  CLAUSE_RULES,
  CURSE,
  LIT_LANE,
  MARKS,
  NEIGHBOURS,
  OFFERS,
  RESTOCK_DELIVERIES,
  SELLERS,
  SLEEVE_NEEDS,
} from '../../pieces/numbers';
import { PIECE_STATS } from '../../pieces/vocabulary';
import { fill, t } from '../../text';
import { tally } from '../types';
import { percent, type Page } from './page';

const FIRST_OFFER = [tally('deliveries', OFFERS.firstDelivery)];

export const PIECE_PAGES: readonly Page[] = [
  {
    title: t('袖骰', 'The sleeve'),
    met: SLEEVE_NEEDS,
    text: t(
      '掷完之后，可以把这一面藏进袖子。袖子空着，就白掷一颗新的；袖里有一面，就换它出来走。藏一面合用的，再加上挪步，两回合之后落在哪里都算得出。',
      'After a roll you may put that face up your sleeve. If the sleeve was empty you roll another, free; if not, you play the face that it held. With a good face kept and a nudge, you can plan a landing two turns ahead.',
    ),
  },
  {
    title: t('三选一', 'Offers'),
    met: FIRST_OFFER,
    text: fill(
      t(
        '第一章之后每结一案、每平一层地狱、每办成一份凶差，都有一份三选一，不会过期。地方满了，拿新的就得丢旧的。都不要，得 {reputation} 声望值。带咒的法宝厉害，却要添 {curse} 业障。',
        'Each chapter after the first, each hell and each hard contract earns an offer of one piece in three, which keeps. Once a place is full, taking one means giving one up. Taking none pays {reputation} reputation. A cursed piece is strong, and costs {curse} sin.',
      ),
      { reputation: OFFERS.reputation, curse: CURSE },
    ),
  },
  {
    title: t('底钱与倍数', 'The count'),
    met: FIRST_OFFER,
    text: t(
      '一趟的酬金是底钱乘倍数。底钱从魂魄的酬金算起，倍数从一算起，法宝发动就往上加。两头都涨，比只涨一头强。朱色要多遇鬼，青色要不停步，金色要多落脚。',
      'A run’s fee is base × multiplier. The base starts at the souls’ fees and the multiplier at one, and pieces add to them as they act. Raising both beats raising one. Cinnabar pieces want to meet ghosts, jade to keep moving, and gold to stop often.',
    ),
  },
  {
    title: t('灯色与彩头', 'Lit lanes and marks'),
    met: [tally('relicsTaken', 1)],
    text: fill(
      t(
        '岔口的三条寻常道各点一色灯：走在同色的道上，法宝加的底钱与倍数 ×{lit}。送到时，法宝把酬金翻到 {marks} 倍，每够一档，多得一件宝物和 {exp} 的经验。',
        'At a fork each of the three ordinary lanes is lit in one colour, and pieces of that colour add ×{lit} in it. On delivery, each mark that your count has reached ({marks} times the fees) brings a find and {exp} more experience.',
      ),
      { lit: LIT_LANE, marks: t(MARKS.counts.join('、'), MARKS.counts.join(', ')), exp: percent(MARKS.exp) },
    ),
  },
  {
    title: t('洒倍数', 'The spill'),
    met: [tally('relicsTaken', 1)],
    text: fill(
      t(
        '没防住的一击，或是一个陷阱，会洒掉已攒倍数的 {share}。底钱不会洒。攒得越多，越该防守。',
        'A blow that gets through, or a trap, spills {share} of what the multiplier has gained. The base never spills. The more you carry, the more a guard is worth.',
      ),
      { share: percent(PIECE_STATS.spill.base) },
    ),
  },
  {
    title: t('岔道的灯', 'The lanes’ lamps'),
    met: [tally('relicsTaken', 1)],
    text: fill(
      t(
        '三条岔道各点一色灯，每趟都换。法宝在同色的岔道里发动，加的数是平时的 {times} 倍。底钱乘倍数，每到 {marks} 中的一档，送到时多得一件宝物和一些经验。',
        'Each of the three lanes is lit in one colour, anew for every run. In its own colour’s lane a piece adds {times} times as much. And for each of {marks} that the whole count reaches, a delivery brings a find and more experience.',
      ),
      { times: LIT_LANE, marks: MARKS.counts.map((count) => `×${count}`).join(' ') },
    ),
  },
  {
    title: t('刻纹', 'The carved die'),
    met: [tally('carvingsTaken', 1)],
    text: t(
      '每一面容得下一道刻纹，走哪一面，哪一道发动；鬼差掷的也是这颗骰子。两趟之间可以随意挪动。凿子改的是六面的点数，刻纹不受影响。',
      'Each face holds one carving, which acts when that face is played, by you or by any courier. Between runs they move for nothing. A chisel changes the numbers on all six faces, and leaves the carvings.',
    ),
  },
  {
    title: t('路亭', 'Wayside works'),
    met: [tally('worksTaken', 1)],
    text: fill(
      t(
        '路亭占路上一格，对你和鬼差都管用，两趟之间可以随意挪动。相隔 {tiles} 格以内算邻居，有的邻居能配成一对。一掷最多连带 {links} 次。',
        'A work takes a tile of a road, acts for you and every courier, and moves for nothing between runs. Works within {tiles} tiles are neighbours, and some neighbours combine. One roll makes a chain of {links} links at most.',
      ),
      { tiles: NEIGHBOURS, links: CHAIN.links },
    ),
  },
  {
    title: t('点魂', 'Picking passengers'),
    met: BENCH.needs,
    text: fill(
      t(
        '每份差事多出 {souls} 个魂魄候着，带谁由你点。脾性会互相影响；生前相识的同行，酬金更高，还会把故事讲完。',
        'Each contract has {souls} more souls than seats, and you pick who goes. Traits affect each other. Two who knew each other pay more together, and tell the rest of their story.',
      ),
      { souls: BENCH.souls },
    ),
  },
  {
    title: t('附款', 'Clauses'),
    met: CLAUSE_RULES.needs,
    text: t(
      '有的差事带一条附款，改的是这一趟的规矩和酬金。标价最高的未必最划算，要看合不合你的法宝。办成凶差，另得一份三选一。',
      'Some contracts carry a clause, which changes a rule and the fee for that run. The highest fee is not always the best: see what suits your pieces. A hard contract also earns an offer.',
    ),
  },
  {
    title: t('买法宝', 'Buying pieces'),
    met: SELLERS.whiteWuchang.needs,
    text: fill(
      t(
        '白无常的路亭收声望值，黑无常的法器收魂晶，锻造坊的刻纹收材料。你每亲自送到 {runs} 趟，他们换一次货。',
        'White Wuchang sells works for reputation, Black Wuchang relics for crystals, and the forge carvings for materials. Their stock changes with every {runs} deliveries of your own.',
      ),
      { runs: RESTOCK_DELIVERIES },
    ),
  },
];
