import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import type { Scenario } from '../../game';
import type { LabSettings } from '../../lab/settings';
import { FileButton, say, Segments } from '../kit';

const WORDS = {
  realm: t('地府', 'Realm'),
  lab: t('实验室的', 'The Lab’s'),
  game: t('我的', 'Mine'),
  file: t('用存档文件', 'Use a save file'),
  whose: t(
    '{name}的骰子、道路与号令。存档不受影响。',
    '{name}’s die, roads and orders. The save is untouched.',
  ),
};

interface RealmProps {
  from: LabSettings['from'];
  scenario?: Scenario;
  onFile: (file: File) => Promise<Text | undefined>;
  onChange: (from: LabSettings['from']) => void;
}

/** Whose realm the couriers work for. */
export function Realm({ from, scenario, onFile, onChange }: RealmProps): JSX.Element {
  const [problem, setProblem] = useState<Text>();
  function choose(next: LabSettings['from'], wrong?: Text): void {
    setProblem(wrong);
    if (!wrong) onChange(next);
  }
  return (
    <>
      <Segments
        label={say(WORDS.realm)}
        value={scenario ? from! : 'lab'}
        options={(['lab', 'game'] as const).map((value) => ({ value, name: say(WORDS[value]) }))}
        onChange={(value) => choose(value === 'lab' ? undefined : value)}
      />
      {scenario && <small class="muted lab-whose">{say(WORDS.whose, { name: scenario.name })}</small>}
      <FileButton small onFile={(file) => void onFile(file).then((wrong) => choose('file', wrong))}>
        {say(WORDS.file)}
      </FileButton>
      {problem && (
        <p class="bad" role="alert">
          {say(problem)}
        </p>
      )}
    </>
  );
}
