import type { JSX } from 'preact';
import { FREE_SKILL_EVERY } from '../../../data/ruler/growth';
import { t } from '../../../data/text';
import { picksDue, rulerView, skillsView } from '../../../game';
import { Icon } from '../../art';
import { say, useView } from '../../kit';
import { usePick } from '../Detail';
import { SkillDetail } from './SkillDetail';
import { Tree } from './Tree';
import './skills.css';

export function Skills(): JSX.Element {
  const { skills, slots } = useView(skillsView);
  const { coins, soulPower } = useView(rulerView).purses;
  const free = useView(picksDue).skills;
  const [picked, pick] = usePick((skills.find((view) => view.proficiency !== null) ?? skills[0]).skill);
  const carried = skills.filter((view) => view.carried);
  return (
    <>
      <div class="row spread ruler-carried">
        <span class="row">
          <small>{say(t('携带 {n}/{slots}', 'Carrying {n}/{slots}'), { n: carried.length, slots })}</small>
          {Array.from({ length: slots }, (_, index) => (
            <span key={index} class="ruler-pocket">
              {carried[index] && <Icon id={carried[index].skill} size={22} />}
            </span>
          ))}
        </span>
        <small class={free > 0 ? 'bad' : 'muted'}>
          {free > 0
            ? say(t('可免费学 {free} 门', 'Free picks: {free}'), { free })
            : say(t('每 {n} 级可免费学一门', 'A free pick every {n} levels'), { n: FREE_SKILL_EVERY })}
        </small>
      </div>
      <Tree skills={skills} picked={picked} onPick={pick} />
      <SkillDetail
        view={skills.find((view) => view.skill === picked)!}
        have={{ coins: coins.amount, soulPower: soulPower.amount }}
      />
    </>
  );
}
