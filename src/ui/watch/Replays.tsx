import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fill, t, type Text } from '../../data/text';
import {
  discrepancy,
  MOST_REPLAY_BYTES,
  openReplay,
  REPLAY_PROBLEMS,
  ReplayError,
  type OpenReplay,
} from '../../game';
import { Button, download, FileButton, say } from '../kit';
import type { Show } from './Viewing';

const WORDS = {
  heading: t('看回放', 'Watch a replay'),
  pick: t('选择文件', 'Choose a file'),
  which: t('由 underworld autoplay --record 写出的文件', 'A file written by underworld autoplay --record'),
  title: t('{name}的回放', 'Replay of {name}'),
  result: t('{name}：{level} 级，第 {chapter} 章。', '{name}: level {level}, chapter {chapter}.'),
  same: t('回放走到了记录的同一个结局。', 'The replay has ended exactly where it was recorded to end.'),
  save: t('下载它最后的存档', 'Download its final save'),
  unreadable: t('这个文件读不出来。', 'That file cannot be read.'),
};

async function open(file: File): Promise<OpenReplay | Text> {
  if (file.size > MOST_REPLAY_BYTES) return REPLAY_PROBLEMS.tooLarge;
  try {
    return openReplay(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return error instanceof ReplayError ? error.text : WORDS.unreadable;
  }
}

export function Replays({ onShow }: { onShow: (show: Show) => void }): JSX.Element {
  const [problem, setProblem] = useState<{ text: Text; replay?: OpenReplay }>();

  async function take(file: File): Promise<void> {
    const replay = await open(file);
    if (!('playback' in replay)) return setProblem({ text: replay });
    const { playback, result } = replay;
    if ('problem' in playback) return setProblem({ text: playback.problem, replay });
    onShow({
      title: fill(WORDS.title, { name: result.name }),
      played: playback.played,
      verdict(): { holds: boolean; text: Text } {
        const text = discrepancy(playback.played, result);
        return { holds: !text, text: text ?? WORDS.same };
      },
    });
  }

  const old = problem?.replay;
  return (
    <section class="stack lobby-part">
      <h2>{say(WORDS.heading)}</h2>
      <div class="row spread">
        <span class="muted">{say(WORDS.which)}</span>
        <FileButton onFile={(file) => void take(file)}>{say(WORDS.pick)}</FileButton>
      </div>
      {old && (
        <p>
          {say(WORDS.result, { name: old.result.name, level: old.result.level, chapter: old.result.chapter })}
        </p>
      )}
      {problem && (
        <p class="bad" role="alert">
          {say(problem.text)}
        </p>
      )}
      {old && (
        <Button onPress={() => download('underworld-replay-save.json', old.save)}>{say(WORDS.save)}</Button>
      )}
    </section>
  );
}
