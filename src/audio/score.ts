// What the game's state and events should sound like. Hops, blows and the like are cued by the scene, as they are seen.
import type { ItemId } from '../data/ids';
import { EVENTS } from '../data/road/events';
import { ITEMS } from '../data/ruler/items';
import { fightView, runView, storyStage, type GameEvent, type Session } from '../game';
import type { MoodId } from './moods';
import type { SoundId } from './sounds';

type SoundOf<Event> = SoundId | ((event: Event) => SoundId | undefined);

const OMENS: Partial<Record<string, SoundId>> = { good: 'blessing', bad: 'misfortune' };
const PURSE_SOUNDS: readonly SoundId[] = ['coins', 'spend', 'item'];

const used = (item: ItemId): SoundId =>
  ITEMS[item].kind === 'book' ? 'page' : item === 'thunder_talisman' ? 'cast' : 'drink';

const SOUND_OF: { [Event in GameEvent as Event['type']]?: SoundOf<Event> } = {
  runBegan: 'contract',
  rolled: ({ again }) => (again ? 'six' : 'roll'),
  rested: 'rest',
  wayTaken: 'page',
  // A pack adds only encounters and their sequels, which sound alike.
  eventMet: ({ event }) =>
    event === 'quake' ? 'quake' : (OMENS[EVENTS.get(event)?.kind ?? 'encounter'] ?? 'encounter'),
  gambled: ({ won }) => (won ? 'blessing' : 'misfortune'),
  soulJoined: 'soulFound',
  fightBegan: ({ boss }) => (boss ? undefined : 'fight'),
  guarded: 'equip',
  rose: 'blessing',
  fightEnded: ({ result }) => (result === 'won' ? 'victory' : result === 'slipped' ? 'dodge' : undefined),
  witnessHeard: 'testimony',
  questioned: 'gavel',
  thanked: 'blessing',
  judged: ({ finding, proven }) => (proven ? 'proven' : finding === 'wrong' ? 'misjudged' : 'stamp'),
  runEnded: ({ outcome }) => (outcome === 'delivered' ? undefined : 'failure'),
  missionDone: 'achievement',
  descentEnded: ({ won }) => (won ? 'ending' : undefined),

  gained: ({ purse, amount }) =>
    purse !== 'coins' && purse !== 'crystals' ? undefined : amount > 0 ? 'coins' : 'spend',
  itemGained: 'item',
  itemUsed: ({ item }) => used(item),
  rareDrop: 'blessing',
  levelled: 'levelUp',
  skillLearnt: 'blessing',
  skillCast: 'cast',
  sealTaken: 'stamp',
  gearChanged: 'equip',

  specialised: 'stamp',
  lampLit: 'soulFound',
  zoneOpened: 'blessing',
  buildingReady: 'ready',
  jobQueued: 'forge',
  jobDone: 'ready',
  favourWon: 'blessing',
  outbid: 'warning',
  lotClosed: 'stamp',

  couriersHired: 'hire',
  orderGiven: 'stamp',
  jamBegan: 'warning',
  wraithRose: 'warning',

  remarked: 'speak',
  questGiven: 'encounter',
  questFinished: 'ready',
  achieved: 'achievement',
  chapterFinished: 'chapter',
  trialBegan: 'boss',
  storyEnded: 'ending',
  reborn: 'ending',
};

/** Each sound once. Time's own trickle of coins is silent, and a command with no sound of its own gets a tap. */
export function soundsOf(events: readonly GameEvent[], isCommand: boolean): SoundId[] {
  const sounds = events.flatMap((event) => {
    const sound = SOUND_OF[event.type] as SoundOf<GameEvent> | undefined;
    return (typeof sound === 'function' ? sound(event) : sound) ?? [];
  });
  const heard = [...new Set(sounds)].filter((sound) => isCommand || !PURSE_SOUNDS.includes(sound));
  return heard.length === 0 && isCommand ? ['tap'] : heard;
}

export function moodOf(game: Session | null): MoodId {
  if (!game) return 'title';
  const run = game.look(runView);
  const fight = game.look(fightView);
  if (fight) return fight.boss ? 'boss' : 'fight';
  if (game.view().phase === 'judge') return 'judgement';
  if (game.look(storyStage).trial === 'ghostNight') return 'festival';
  return run?.spot.route ?? 'city';
}
