import type { JSX } from 'preact';
import type { Cost } from '../../../data/effects';
import { BOOK_PROFICIENCY, MAX_PROFICIENCY, SKILLS } from '../../../data/ruler/skills';
import { t } from '../../../data/text';
import type { SkillView } from '../../../game';
import { Button, Checklist, CostList, Meter, say } from '../../kit';
import { Detail } from '../Detail';

const PROFICIENCY = t('熟练度', 'Proficiency');
const LEARN = t('学习', 'Learn');

function kindOf({ skill, soulPower }: SkillView): string {
  const { casting } = SKILLS[skill];
  if (!casting || soulPower === null) return say(t('被动 · 一直生效', 'Passive · always at work'));
  const { cooldown } = casting;
  const pause =
    cooldown === 'run'
      ? say(t('每趟一次', 'once a run'))
      : say(cooldown ? t('冷却 {cooldown} 轮', '{cooldown}-round cooldown') : t('无冷却', 'no cooldown'), {
          cooldown,
        });
  return say(t('主动 · 魂力 {soulPower} · {pause}', 'Active · {soulPower} soul power · {pause}'), {
    soulPower,
    pause,
  });
}

function Actions({ view }: { view: SkillView }): JSX.Element {
  const { skill, proficiency, carried, needs, learn, learnFree, readBook, carry } = view;
  const { name, cost } = SKILLS[skill];
  const isKnown = proficiency !== null;
  const title = say(t('学习{name}？', 'Learn {name}?'), { name });
  const reading = {
    title: isKnown ? say(t('研读{name}？', 'Study {name}?'), { name }) : title,
    body: say(
      isKnown
        ? t('熟练度 +{n}%，书读过便没了。', 'Proficiency +{n}%. The book is used up.')
        : t(
            '不花钱，也不论前置；书读过便没了。',
            'It costs nothing and needs nothing first. The book is used up.',
          ),
      { n: BOOK_PROFICIENCY },
    ),
    yes: say(t('读', 'Read')),
  };
  return (
    <>
      {!isKnown && (
        <Button
          choice={learn}
          look="red"
          small
          hideReason
          ask={{ title, body: <CostList cost={cost} />, yes: say(LEARN) }}
        >
          {say(LEARN)}
        </Button>
      )}
      {!isKnown && learnFree && needs.every((need) => need.met) && (
        <Button
          choice={learnFree}
          look="red"
          small
          ask={{
            title,
            body: say(t('这会用掉一次免费学习的机会。', 'This uses one of your free picks.')),
            yes: say(LEARN),
          }}
        >
          {say(t('免费学', 'Use a free pick'))}
        </Button>
      )}
      {readBook && proficiency !== MAX_PROFICIENCY && (
        <Button choice={readBook} small ask={reading}>
          {say(t('读技能书', 'Read its book'))}
        </Button>
      )}
      {isKnown && carry && (
        <Button choice={carry} small>
          {say(carried ? t('放下', 'Put down') : t('携带', 'Carry'))}
        </Button>
      )}
    </>
  );
}

export function SkillDetail({ view, have }: { view: SkillView; have: Cost }): JSX.Element {
  const { skill, proficiency, needs } = view;
  const { name, about, casting, cost, practice } = SKILLS[skill];
  const growth = casting
    ? t('每用一次 +{practice}%', '+{practice}% each use')
    : t('每起一次作用 +{practice}%', '+{practice}% each time it counts');
  return (
    <Detail icon={skill} title={say(name)} kind={kindOf(view)} actions={<Actions view={view} />}>
      <p>{say(about)}</p>
      {proficiency === null ? (
        <>
          {needs.length > 0 && <Checklist items={needs} />}
          <CostList cost={cost} have={have} />
        </>
      ) : (
        <>
          <Meter label={say(PROFICIENCY)} value={proficiency} max={MAX_PROFICIENCY} />
          <small class="muted">
            {say(PROFICIENCY)} {proficiency}%
            {proficiency < MAX_PROFICIENCY && ` · ${say(growth, { practice })}`}
          </small>
        </>
      )}
    </Detail>
  );
}
