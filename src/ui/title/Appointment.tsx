import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { FIRST_SKILLS, SKILLS, type FirstSkill } from '../../data/ruler/skills';
import { t, type Text } from '../../data/text';
import { PACES, type Pace } from '../../data/time';
import { DieFace, Icon } from '../art';
import { Button, say, Segments } from '../kit';

export interface Character {
  name: string;
  skill: FirstSkill;
  pace: Pace;
}

export interface AppointmentProps {
  /** Resolves to what is wrong, if the game could not begin. */
  onBegin: (character: Character) => Promise<Text | undefined>;
}

/** The field starts filled, so that the primary button alone is enough to begin. */
const NAMES = [
  t('崔珏', 'Cui Jue'),
  t('陆之道', 'Lu Zhidao'),
  t('沈青灯', 'Shen Qingdeng'),
  t('温如夜', 'Wen Ruye'),
  t('包希仁', 'Bao Xiren'),
  t('柳无眠', 'Liu Wumian'),
];

const PACE_TEXTS: Record<Pace, { name: Text; about: Text }> = {
  standard: {
    name: t('标准', 'Standard'),
    about: t('地府一小时，人间一分钟。', 'An hour below lasts a minute.'),
  },
  realtime: {
    name: t('实时', 'Real time'),
    about: t('地府一小时，人间也是一小时。', 'An hour below lasts a real hour.'),
  },
};

/** The letter that appoints a new ruler: a name, a first skill and a pace. */
export function Appointment({ onBegin }: AppointmentProps): JSX.Element {
  const [suggestion, setSuggestion] = useState(0);
  const [typed, setTyped] = useState<string | null>(null);
  const [skill, setSkill] = useState<FirstSkill>(FIRST_SKILLS[0]);
  const [pace, setPace] = useState<Pace>('standard');
  const [problem, setProblem] = useState<Text>();
  const isBeginning = useRef(false);
  const name = typed ?? say(NAMES[suggestion]);

  function rename(next: string | null): void {
    setTyped(next);
    setProblem(undefined);
    if (next === null) setSuggestion((suggestion + 1) % NAMES.length);
  }

  function begin(event?: Event): void {
    event?.preventDefault();
    // While the rules load, more presses would each begin a game in the last one's place.
    if (isBeginning.current) return;
    isBeginning.current = true;
    void onBegin({ name, skill, pace })
      .then(setProblem)
      .finally(() => (isBeginning.current = false));
  }

  return (
    <form class="appointment paper ornate" onSubmit={begin}>
      <h2>{say(t('敕命', 'Letter of appointment'))}</h2>
      <div>
        <div class="appointment-name">
          <label for="player-name">{say(t('新任阎王', 'Your name'))}</label>
          <input
            id="player-name"
            data-testid="player-name"
            type="text"
            value={name}
            autocomplete="off"
            spellcheck={false}
            aria-invalid={Boolean(problem)}
            aria-describedby="name-problem"
            onFocus={(event) => typed === null && event.currentTarget.select()}
            onInput={(event) => rename(event.currentTarget.value)}
          />
          <Button
            look="quiet"
            small
            aria-label={say(t('换一个名字', 'Suggest another name'))}
            onPress={() => rename(null)}
          >
            <DieFace face={suggestion + 1} size={28} />
          </Button>
        </div>
        <p id="name-problem" class="bad" role="alert">
          {problem && say(problem)}
        </p>
      </div>
      <fieldset class="appointment-skills">
        <legend>{say(t('随身的本事', 'Your first skill'))}</legend>
        {FIRST_SKILLS.map((id) => (
          <label key={id} class="appointment-skill">
            <input type="radio" name="skill" checked={id === skill} onChange={() => setSkill(id)} />
            <Icon id={id} size={44} />
            <span>
              <span class="brush">{say(SKILLS[id].name)}</span>
              <small class="muted">{say(SKILLS[id].about)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <div>
        <Segments
          label={say(t('光阴', 'Pace'))}
          value={pace}
          onChange={setPace}
          options={PACES.map((value) => ({ value, name: say(PACE_TEXTS[value].name) }))}
        />
        <small class="muted">{say(PACE_TEXTS[pace].about)}</small>
      </div>
      <Button primary class="appointment-begin" onPress={begin}>
        {say(t('走马上任', 'Play'))}
      </Button>
    </form>
  );
}
