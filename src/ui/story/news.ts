import type { Effect } from '../../data/effects';
import type { SpeakerId } from '../../data/ids';
import { CAST } from '../../data/story/cast';
import { CHAPTERS } from '../../data/story/chapters';
import { fill, t, type Text } from '../../data/text';
import {
  charmView,
  questView,
  received,
  waitingScene,
  type GameEvent,
  type QuestView,
  type Session,
} from '../../game';
import { CHAPTER_DONE } from './wording';

/** A piece of the story's news. */
export interface Tiding {
  title: Text;
  text?: Text;
  speaker?: SpeakerId;
  /** Lands as a red stamp, in a burst of paper. */
  stamp?: Text;
  rewards?: readonly Effect[];
  /** The quest whose reward it offers. */
  quest?: QuestView['id'];
  /** The next scene says the same, so it is dropped if it has not been shown by then. */
  untilScene?: boolean;
}

const ACHIEVED = t('成就', 'Feat');
const COMBINED = t('搭配', 'Found');
const FAVOUR = t('新支线：{name}', 'New side quest: {name}');
const FINISHED = t('已完成：{name}', 'Finished: {name}');

/** The news in an event, if it has any. */
export function tidingOf(game: Pick<Session, 'look'>, event: GameEvent): Tiding | undefined {
  switch (event.type) {
    case 'remarked':
      return { speaker: event.speaker, title: CAST[event.speaker], text: event.text };

    case 'chapterFinished': {
      const { title, rewards } = CHAPTERS[event.chapter - 1];
      // Between runs the closing scene plays at once, and has its own stamp.
      return game.look(waitingScene)
        ? undefined
        : { stamp: CHAPTER_DONE, title, rewards: game.look(received, rewards), untilScene: true };
    }
    case 'combinationFound': {
      const { name, line } = game.look(charmView, event.combination);
      return { stamp: COMBINED, title: name, text: line };
    }
    case 'questGiven': {
      const { name, giver, note } = game.look(questView, event.id);
      return { speaker: giver, title: fill(FAVOUR, { name }), text: note };
    }
    case 'questFinished':
    case 'achieved': {
      const { id, name, giver, note, rewards } = game.look(questView, event.id);
      const news = { text: note, rewards, quest: id };
      return event.type === 'achieved'
        ? { ...news, stamp: ACHIEVED, title: name }
        : { ...news, speaker: giver, title: fill(FINISHED, { name }) };
    }
    default:
      return undefined;
  }
}
