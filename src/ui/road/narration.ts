// Says in words what the picture shows, for screen readers.
import { ROUTES } from '../../data/road/routes';
import { t, type Text } from '../../data/text';
import { SIGNS } from '../../data/ventures/signs';
import {
  charmView,
  countView,
  dieView,
  eventHeading,
  fightView,
  groundView,
  judgementView,
  kindView,
  landView,
  logView,
  ployView,
  runView,
  testimonyView,
  type GameEvent,
  type Session,
} from '../../game';
import { announce, say, session, useEvents } from '../kit';
import { exhibitWords } from '../trial/words';
import { isFiring } from './firings';
import { groundState, meterWords, roundCosts } from './groundWords';
import { OUTCOMES } from './Receipt';
import { spoilsOf } from './Tale';
import { countGains, intentWords, tileName, tileSpoken, wayName } from './words';

type BlowResult = Extract<GameEvent, { type: 'enemyActed' }>['result'];

const STRIKES = {
  graze: t('擦中，伤害 {damage}', 'A graze for {damage}'),
  hit: t('命中，伤害 {damage}', 'A hit for {damage}'),
  critical: t('暴击，伤害 {damage}', 'A critical hit for {damage}'),
};

/** From a talisman or from a piece: the event does not say which. */
const UNPROMPTED_BLOW = t('一击落下，伤害 {damage}', 'A blow lands for {damage}');

const BLOWS: Record<BlowResult, Text | null> = {
  hit: t('你挨了一下', 'You are hit'),
  blocked: t('你挡下一半', 'You block half the blow'),
  dodged: t('你闪开了', 'You dodge'),
  guarded: t('你防住了', 'Your guard holds'),
  warded: t('这一击被挡开了', 'The blow is warded off'),
  none: null,
};

function sentencesOf(event: GameEvent, game: Session): string[] {
  const numberOn = (face: number): number => game.look(dieView).faces[face - 1].number;
  switch (event.type) {
    case 'runBegan': {
      const ground = game.look(groundView);
      const route = (ground ?? ROUTES[event.route]).name;
      return [
        say(t('踏上{route}', 'You set out: {route}'), { route }),
        ...(ground ? [say(ground.line)] : []),
      ];
    }
    case 'trod':
      return event.sign ? [say(SIGNS[event.sign])] : [];
    case 'halvesSwapped':
      return [
        say(t('轮到第 {place} 格的那一半', 'The half on tile {place} moves next'), { place: event.to.place }),
      ];
    case 'wardenTurned':
      return [say(t('狱主进入第二相', 'The warden enters its second phase'))];
    case 'enemyMended':
      return [say(t('狱主回复 {n}', 'The warden mends {n}'), { n: event.amount })];
    case 'rolled':
      return [say(t('掷出 {face} 点', 'You roll {face}'), { face: numberOn(event.face) })];
    case 'sleeved':
      return [
        say(t('{kept} 点入袖，改走 {played} 点', 'The {kept} goes up your sleeve, and you play a {played}'), {
          kept: numberOn(event.kept),
          played: numberOn(event.face),
        }),
      ];
    case 'pieceFired':
      return [
        `${say(t('{name}发动', '{name} fires'), { name: game.look(charmView, event.piece).name })} ${countGains(event.base, event.mult / 100)}`.trim(),
      ];
    case 'countSpilt':
      return [say(t('倍数洒掉 {n}', '{n} of the multiplier is spilt'), { n: event.mult / 100 })];
    case 'wayTaken':
      return [wayName(event.way)];
    case 'landed':
      return [
        say(t('第 {place} 格：{tile}', 'Tile {place}: {tile}'), {
          place: event.spot.place,
          tile: tileName(event),
        }),
      ];
    case 'eventMet': {
      const { name, text } = game.look(eventHeading, event.event);
      return [say(name), say(text)];
    }
    case 'eventEnded':
      return game.look(logView, 1)[0].outcome.map((sentence) => say(sentence));
    case 'struck':
      return [
        say(event.by === 'talisman' ? UNPROMPTED_BLOW : STRIKES[event.quality], { damage: event.damage }),
      ];
    case 'enemyActed':
      return [BLOWS[event.result]].flatMap((text) => (text ? [say(text)] : []));
    case 'enemyFell':
      return [
        say(event.released ? t('{name}得了超度', '{name} is released') : t('{name}倒下了', '{name} falls'), {
          name: game.look(kindView, event.kind).name,
        }),
      ];
    case 'witnessHeard':
      return [exhibitWords(game.look(testimonyView)!)];
    case 'runEnded':
      return [say(OUTCOMES[event.outcome].title)];
    default:
      return spoilsOf(event).map(({ text }) => text);
  }
}

/** A warden's meter, with its working whenever that is new, and what it would cost to attack or to guard. */
function meterAfter(events: readonly GameEvent[], game: Session): string[] {
  const ploy = game.look(ployView);
  if (!ploy) return [];
  const isNew = events.some(({ type }) => type === 'fightBegan' || type === 'wardenTurned');
  const costOf = (act: Text, round: typeof ploy.attacking): string[] =>
    roundCosts(round).map(({ text }) => `${say(act)}${text}`);
  return [
    meterWords(ploy),
    ...(isNew ? ploy.lines.map((line) => say(line)) : []),
    ...costOf(t('攻击：', 'Attack: '), ploy.attacking),
    ...costOf(t('防守：', 'Guard: '), ploy.guarding),
  ];
}

/** How the rule of the board stands, before a roll. */
function groundAfter(game: Session): string[] {
  const ground = game.view().phase === 'roll' && game.look(groundView);
  if (!ground) return [];
  const { pawn } = ground;
  const where = t('{name}在第 {place} 格', '{name}: tile {place}');
  return [
    ...groundState(ground, game.look(dieView)).map(({ text }) => text),
    ...(pawn ? [say(where, { name: SIGNS[pawn.sign], place: pawn.spot.place })] : []),
  ];
}

/** What the next decision depends on. */
function situation(game: Session): string[] {
  const [fight, trial, landing] = [game.look(fightView), game.look(judgementView), game.look(landView)];
  if (trial)
    return [
      say(t('审判{name}', '{name} stands trial'), { name: trial.soul.name }),
      say(trial.plea),
      ...trial.table.map(exhibitWords),
    ];
  if (landing) return [landing.landings.map(({ tiles, tile }) => `${tiles}: ${tileSpoken(tile)}`).join(', ')];
  if (!fight) return game.view().phase === 'fork' ? [tileName(null)] : [];
  const enemies = fight.enemies.map((enemy) =>
    say(t('{name}，生命 {health}，下一招：{intent}', '{name}, {health} health, next: {intent}'), {
      name: enemy.name,
      health: enemy.health,
      intent: intentWords(enemy),
    }),
  );
  return [
    say(t('你的生命 {health}', 'Your health is {health}'), { health: game.look(runView)!.health }),
    ...enemies,
  ];
}

function countAfter(events: readonly GameEvent[], game: Session): string[] {
  const count = events.some(isFiring) && game.look(countView);
  if (!count) return [];
  const { base, mult, total, might } = count;
  if (might !== null) return [say(t('威力 ×{might}', 'Your might is ×{might}'), { might })];
  return [
    say(t('酬金 {base} × {mult} = {total}', 'The fee is {base} × {mult} = {total}'), { base, mult, total }),
  ];
}

export function useNarration(): void {
  useEvents((events, command) => {
    const game = session.peek();
    if (!game || !command || command.type === 'autoWalk') return;
    if (command.type === 'ask') return announce(exhibitWords(game.look(judgementView)!.table.at(-1)!));
    const happened = events.flatMap((event) => sentencesOf(event, game));
    if (happened.length > 0)
      announce(
        [
          ...happened,
          ...countAfter(events, game),
          ...situation(game),
          ...meterAfter(events, game),
          ...groundAfter(game),
        ]
          .map((sentence) => sentence.replace(/[。.]$/, ''))
          .join(say(t('。', '. '))),
      );
  });
}
