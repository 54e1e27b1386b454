// Says in words what the picture shows, for screen readers.
import { ENEMIES } from '../../data/road/enemies';
import { EVENTS } from '../../data/road/events';
import { ROUTES } from '../../data/road/routes';
import { t, type Text } from '../../data/text';
import {
  fightView,
  judgementView,
  landView,
  logView,
  runView,
  type GameEvent,
  type Session,
} from '../../game';
import { announce, say, session, useEvents } from '../kit';
import { OUTCOMES } from './Receipt';
import { spoilsOf } from './Tale';
import { intentWords, tileName, wayName } from './words';

type BlowResult = Extract<GameEvent, { type: 'enemyActed' }>['result'];

const STRIKES = {
  graze: t('擦中，伤害 {damage}', 'A graze for {damage}'),
  hit: t('命中，伤害 {damage}', 'A hit for {damage}'),
  critical: t('暴击，伤害 {damage}', 'A critical hit for {damage}'),
};

const BLOWS: Record<BlowResult, Text | null> = {
  hit: t('你挨了一下', 'You are hit'),
  blocked: t('你挡下一半', 'You block half the blow'),
  dodged: t('你闪开了', 'You dodge'),
  guarded: t('你防住了', 'Your guard holds'),
  warded: t('护盾挡下了', 'Your shield takes the blow'),
  none: null,
};

function sentencesOf(event: GameEvent, game: Session): string[] {
  switch (event.type) {
    case 'runBegan':
      return [say(t('踏上{route}', 'You set out: {route}'), { route: ROUTES[event.route].name })];
    case 'rolled':
      return [say(t('掷出 {face} 点', 'You roll {face}'), { face: event.face })];
    case 'wayTaken':
      return [wayName(event.way)];
    case 'landed':
      return [
        say(t('第 {place} 格：{tile}', 'Tile {place}: {tile}'), {
          place: event.spot.place,
          tile: tileName(event),
        }),
      ];
    case 'eventMet':
      return [say(EVENTS.get(event.event)!.name), say(EVENTS.get(event.event)!.text)];
    case 'eventEnded':
      return game.look(logView, 1)[0].outcome.map((sentence) => say(sentence));
    case 'struck':
      return [say(STRIKES[event.quality], { damage: event.damage })];
    case 'enemyActed':
      return [BLOWS[event.result]].flatMap((text) => (text ? [say(text)] : []));
    case 'enemyFell':
      return [
        say(event.released ? t('{name}得了超度', '{name} is released') : t('{name}倒下了', '{name} falls'), {
          name: ENEMIES[event.kind].name,
        }),
      ];
    case 'runEnded':
      return [say(OUTCOMES[event.outcome].title)];
    default:
      return spoilsOf(event).map(({ text }) => text);
  }
}

/** What the next decision depends on. */
function situation(game: Session): string[] {
  const [fight, trial, landing] = [game.look(fightView), game.look(judgementView), game.look(landView)];
  if (trial)
    return [
      say(t('审判{name}', '{name} stands trial'), { name: trial.soul.name }),
      say(trial.plea),
      ...trial.clues.map((clue) => say(clue.text)),
    ];
  if (landing) return [landing.landings.map(({ tiles, tile }) => `${tiles}: ${tileName(tile)}`).join(', ')];
  if (!fight) return game.view().phase === 'fork' ? [tileName(null)] : [];
  const enemies = fight.enemies.map((enemy) =>
    say(t('{name}，生命 {health}，下一招：{intent}', '{name}, {health} health, next: {intent}'), {
      name: ENEMIES[enemy.kind].name,
      health: enemy.health,
      intent: intentWords(enemy),
    }),
  );
  return [
    say(t('你的生命 {health}', 'Your health is {health}'), { health: game.look(runView)!.health }),
    ...enemies,
  ];
}

export function useNarration(): void {
  useEvents((events, command) => {
    const game = session.peek();
    if (!game || !command || command.type === 'autoWalk') return;
    const happened = events.flatMap((event) => sentencesOf(event, game));
    if (happened.length > 0)
      announce(
        [...happened, ...situation(game)]
          .map((sentence) => sentence.replace(/[。.]$/, ''))
          .join(say(t('。', '. '))),
      );
  });
}
