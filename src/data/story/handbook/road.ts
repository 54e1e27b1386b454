import { COMBAT, DICE, INCENSE, LOOT_PER_SIN, ODDS, PROXY } from '../../road/numbers';
import { LANES, TIERS } from '../../road/routes';
import { JUDGEMENT } from '../../road/souls';
import { ROAD_STATS } from '../../road/vocabulary';
import { fill, t } from '../../text';
import { TRIAL } from '../../trial/numbers';
import { tally } from '../types';
import { percent, type Page } from './page';

export const ROAD_PAGES: readonly Page[] = [
  {
    title: t('骰子与体力', 'Dice and stamina'),
    text: fill(
      t(
        '掷一次走一步，耗 {move} 点体力；每回合回复 {turn} 点。掷出六点可以连投，一回合最多 {rolls} 次。只有落脚的那一格起作用。走不动就歇一回合。',
        'A roll is a move and costs {move} stamina; each turn gives back {turn}. A six earns another roll, up to {rolls} in a turn. Only the tile you land on acts. Too tired to move? Rest for a turn.',
      ),
      { move: ROAD_STATS.moveStamina.base, turn: ROAD_STATS.turnStamina.base, rolls: DICE.rollsPerTurn },
    ),
  },
  {
    title: t('挪步', 'The nudge'),
    met: tally('rolls', 1),
    text: fill(
      t(
        '掷完之后，可以花 {cost} 点体力少走或多走一格。躲陷阱、够宝箱，富余的体力就是干这个的。',
        'After a roll you may pay {cost} stamina to land one short or one long. Dodge the trap, reach the chest: that is what spare stamina is for.',
      ),
      { cost: ROAD_STATS.nudgeStamina.base },
    ),
  },
  {
    title: t('一炷香', 'The incense'),
    met: tally('runsBegun', 1),
    text: fill(
      t(
        '每回合烧去一格。每早到一回合，酬金多 {early}；每迟一回合，少 {late}，最多扣一半。',
        'It burns one notch a turn. The fee is {early} higher for each turn early, and {late} lower for each turn late, down to half.',
      ),
      { early: percent(INCENSE.early), late: percent(INCENSE.late) },
    ),
  },
  {
    title: t('差事与魂魄', 'Contracts and souls'),
    met: tally('deliveries', 1),
    text: t(
      '魂魄的品级决定酬金，脾性决定哪一格最好：带着童魂就躲陷阱，带着贪魂就追宝箱，带着将魂不妨打一架。',
      'A soul’s grade sets its fee, and its trait changes which tile is best. With a child, avoid traps; with a miser, chase chests; with a soldier, pick a fight.',
    ),
  },
  {
    title: t('岔路', 'The fork'),
    met: tally('deliveries', 1),
    text: fill(
      t(
        '官道太平，但关卡多烧一回合香。野径战利品 ×{wild}，恶鬼更强。血路 ×{blood}，没防住的一击或陷阱都会丢魂。格子是明的，先看再选。',
        'The Official Road is safe, but its checkpoint burns a turn. The Wild Path has ×{wild} loot and stronger ghosts. The Blood Road has ×{blood}, and any unguarded hit or trap costs a soul. The tiles are face up: look first.',
      ),
      { wild: LANES.wild.loot, blood: LANES.blood.loot },
    ),
  },
  {
    title: t('祸福', 'Good and bad fortune'),
    met: tally('events', 1),
    text: fill(
      t(
        '每点运气让好事多 {luck}。每点阴德让坏事少 {merit}，每点业障让坏事多 {sin}。在血路、轮回道和地狱里，阴德最多只能挡一半。',
        'Each point of luck makes good events {luck} likelier. Each point of merit makes bad ones {merit} rarer, and each point of sin {sin} commoner. On the Blood Road, the Rebirth Road and in the hells, merit can only halve them.',
      ),
      { luck: percent(ODDS.perLuck), merit: percent(ODDS.perYinde), sin: percent(ODDS.perSin) },
    ),
  },
  {
    title: t('见招拆招', 'Reading a fight'),
    met: tally('fightsWon', 1),
    text: fill(
      t(
        '敌人头上是它的下一招。蓄力之后是 {smash} 倍的重击，夺魂会抢走魂魄，这两样都该防守；其余时候只管打。打过 {rounds} 轮，香就开始烧了。想逃，只有带着鬼影迷踪才行，每趟一次；狱主面前逃不掉。',
        'Each enemy shows its next act. A charge is followed by a ×{smash} smash, and a snatch takes a soul: guard against those, and attack through the rest. After {rounds} rounds the incense starts to burn. The only way to flee is to carry Ghost Step, once a run, and never from a warden.',
      ),
      { smash: COMBAT.smashPower, rounds: COMBAT.freeRounds },
    ),
  },
  {
    title: t('超度', 'Release'),
    met: tally('kills', 3),
    text: fill(
      t(
        '恶鬼的生命低于 {below} 时，可以花 {cost} 点阴德超度它。它会变成你的游魂，日后可以提炼。',
        'Once a ghost is under {below} health, {cost} merit will release it. It becomes a stray of yours, which you can later refine.',
      ),
      { below: percent(COMBAT.releaseBelow), cost: ROAD_STATS.releaseCost.base },
    ),
  },
  {
    title: t('审判', 'Judgement'),
    met: tally('judgements', 1),
    text: fill(
      t(
        '每个人的生平都有两种真相，供词里总有一处能查。四句里挑两句问，路上的证人也作数；圈出要紧的那条再判，赏最厚。收贿，得钱与业障；扣下，留作提炼。书吏多半靠猜，阎王殿 {hall} 级起可以全交给他。',
        'Every life has two possible truths, and every plea a detail that can be tested. Put two questions of four, and hear the witness on the road. Ring what settles it before you rule, for the best pay. A bribe brings coins and sin; a withheld soul goes to the refinery. The clerk mostly guesses, and from hall {hall} can take over.',
      ),
      { hall: JUDGEMENT.clerkHall },
    ),
  },
  {
    title: t('判过的案子', 'Verdicts come back'),
    met: tally('judgements', 2),
    text: fill(
      t(
        '放走的恶人会在路上等你，直到被你拿下；冤枉的好人去了枉死城。凭证据洗清的好人，每 {every} 个里有一个会带着法宝回来。有些案子没有干净的答案，怎么判都算数，也都记着。',
        'A villain set free waits on the road until you beat him, and a wronged soul goes to the City of the Wronged. Of the good whom you clear with proof, one in {every} comes back with an offer of pieces. Some cases have no clean answer: either ruling stands, and is remembered.',
      ),
      { every: TRIAL.gratefulEvery },
    ),
  },
  {
    title: t('失手', 'Failing'),
    met: tally('failures', 1),
    text: t(
      '魂魄丢光，差事便告失败，战利品与经验还在。被打倒则再丢一半战利品。故事不会因此停下，只是有人会记得。',
      'Lose every soul and the run fails, though you keep the loot and experience. Being beaten also costs half the loot. The story goes on, but people remember.',
    ),
  },
  {
    title: t('业障', 'Sin'),
    met: tally('sinsEver', 1),
    text: fill(
      t(
        '每点业障让战利品多 {loot}，也招来更多坏事。救赎可以消去它。到最后，簿子上是要算总账的。',
        'Each point of sin makes loot {loot} richer and invites more trouble. Atonement removes it. In the end, the register adds everything up.',
      ),
      { loot: percent(LOOT_PER_SIN) },
    ),
  },
  {
    title: t('代行', 'Auto-walk'),
    met: tally('deliveries', PROXY.runs),
    text: fill(
      t(
        '亲自走完一条路 {runs} 次之后，可以让它照常例自己走，遇到没见过的事会停下来等你。自己动脑筋，挣得更多。',
        'Once you have finished a route {runs} times it can walk itself, taking the usual choices and stopping at anything new. Thinking for yourself pays better.',
      ),
      { runs: PROXY.runs },
    ),
  },
  {
    title: t('迷魂林', 'The Lost Forest'),
    met: tally('yellowSpringsRuns', 10),
    text: t(
      '经过黄泉路第十格时可以拐进去。雾里看不远，酬金加倍，出稀有材料，也常有迷路的魂。',
      'Turn off as you pass the tenth tile. You cannot see far in the fog, but fees are double, and there are rare materials and lost souls to find.',
    ),
  },
  {
    title: t('轮回道', 'The Rebirth Road'),
    met: tally('rebirthRoadRuns', 1),
    text: t(
      '最长也最凶的路，出传说材料。因果值越高，岔口上看得见的隐道越多。',
      'The longest and fiercest road, and the source of legendary materials. As your karma grows, hidden lanes appear at its fork.',
    ),
  },
  {
    title: t('更难的路', 'Harder roads'),
    met: { type: 'level', at: TIERS.everyLevels },
    text: fill(
      t(
        '每 {levels} 级开一档：恶鬼高 {danger} 级，酬金与经验多 {worth}。',
        'Every {levels} levels opens a tier, whose ghosts are {danger} levels higher and whose fees and experience are {worth} greater.',
      ),
      { levels: TIERS.everyLevels, danger: TIERS.danger, worth: percent(TIERS.worth) },
    ),
  },
];
