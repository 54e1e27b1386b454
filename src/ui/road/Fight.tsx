import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PURSES } from '../../data/effects';
import type { SkillId } from '../../data/ids';
import { INTENTS } from '../../data/road/enemies';
import { SKILLS } from '../../data/ruler/skills';
import { t, type Text } from '../../data/text';
import { fightView, ployView, type EnemyView, type FightView } from '../../game';
import { Icon, Portrait } from '../art';
import { amount, Button, Meter, percent, Phrases, say, useView, type Phrase } from '../kit';
import { Purses } from '../kit/Purses';
import { ChoiceCard, type PhaseProps } from './parts';
import { Ploy, RoundCost } from './Ploy';
import { intentWords, roughly } from './words';
import './fight.css';

const DAMAGE = t('伤害 {n}', '{n} damage');
/** What a skill that deals no damage does, short enough for its card. */
const SPELLS: Partial<Record<SkillId, Text>> = {
  magic_shield: t('挡下一击', 'Absorbs a blow'),
  ghost_step: t('逃离战斗', 'Flee the fight'),
};

function Foe({
  enemy,
  isTarget,
  onPick,
}: {
  enemy: EnemyView;
  isTarget: boolean;
  onPick: () => void;
}): JSX.Element {
  const { kind, name, level, health, maxHealth, intent, shielded, boss } = enemy;
  return (
    <Button
      look="bare"
      class={`foe inked ${boss ? 'foe-boss' : ''}`}
      aria-pressed={isTarget}
      onPress={onPick}
    >
      <Portrait id={kind} figure={enemy.figure} size={48} />
      <span class="foe-name">
        <span class="brush">{say(name)} </span>
        <small class="muted">{say(t('{level} 级', 'Lv {level}'), { level })} </small>
      </span>
      <span class="foe-health">
        <span aria-hidden="true">
          <Meter
            label={say(PURSES.health)}
            value={health}
            max={maxHealth}
            colour={shielded ? 'blue' : 'red'}
          />
        </span>
        <small>
          {amount(health)}/{amount(maxHealth)} {shielded && say(t('护体', 'shielded'))}{' '}
        </small>
      </span>
      <small class={`foe-intent foe-${intent}`}>
        <Icon id={intent === 'smash' ? 'strike' : intent} size={22} />
        <b>{intentWords(enemy)} </b>
        <span class="muted foe-advice">{say(INTENTS[intent].advice)}</span>
      </small>
    </Button>
  );
}

/** How to get out of this fight, or why there is no way. A carried 鬼影迷踪 has a card of its own. */
function wayOut({ boss, flee }: FightView): Text | undefined {
  if (boss) return t('此战逃不掉', 'No fleeing this one');
  if (flee.refusal?.code === 'notKnown') return t('学会{skill}才能逃', 'To flee, learn {skill}');
  return flee.refusal?.code === 'notCarried' ? t('携带{skill}才能逃', 'To flee, carry {skill}') : undefined;
}

function conditions(fight: FightView, hasMeter: boolean): Phrase[] {
  const { round, poised, warded, wards, spill, cursed, burns } = fight;
  const escape = !hasMeter && wayOut(fight);
  const all: [boolean, Phrase][] = [
    [true, { text: say(t('第 {round} 轮', 'Round {round}'), { round }), tone: 'plain' }],
    [poised, { text: say(t('蓄势：下一击更重', 'Poised: a heavier hit')), tone: 'good' }],
    [warded, { text: say(SKILLS.magic_shield.name), tone: 'good', icon: 'magic_shield' }],
    [wards > 0, { text: say(t('护身 ×{wards}', 'Wards ×{wards}'), { wards }), tone: 'good', icon: 'shield' }],
    [
      spill > 0,
      { text: say(t('不防守挨打：倍数 −{spill}', 'Hit unguarded: −{spill} mult'), { spill }), tone: 'bad' },
    ],
    [cursed, { text: say(t('不防守，挨打便丢魂', 'An unguarded hit costs a soul')), tone: 'bad' }],
    [burns, { text: say(t('久战烧香', 'This round burns incense')), tone: 'bad', icon: 'incense_stick' }],
  ];
  const held = all.filter(([holds]) => holds).map(([, phrase]) => phrase);
  return escape ? [...held, { text: say(escape, { skill: SKILLS.ghost_step.name }), tone: 'plain' }] : held;
}

export function Fight({ usual }: PhaseProps): JSX.Element | null {
  const [fight, ploy] = [useView(fightView), useView(ployView)];
  const [picked, setPicked] = useState<number>();
  if (!fight) return null;
  const { enemies, guard, guardShare, releaseCost } = fight;
  const usualTarget = usual.type === 'attack' ? usual.target : undefined;
  const target =
    enemies.find(({ id }) => id === picked) ?? enemies.find(({ id }) => id === usualTarget) ?? enemies[0];
  const canRelease = target.release.refusal?.code !== 'mustFace';
  const spent = [
    ...(target.skills.length > 0 ? ['soulPower' as const] : []),
    ...(canRelease ? ['yinde' as const] : []),
  ];

  return (
    <div class="fight" data-guide="fight">
      <p class="fight-conditions">
        <Phrases phrases={conditions(fight, ploy !== null)} />
        <Purses of={spent} />
      </p>
      {ploy && <Ploy ploy={ploy} />}
      <div class="foes" role="group" aria-label={say(t('目标', 'Target'))}>
        {enemies.map((enemy) => (
          <Foe key={enemy.id} enemy={enemy} isTarget={enemy === target} onPick={() => setPicked(enemy.id)} />
        ))}
      </div>
      <div class="fight-acts">
        <ChoiceCard
          choice={target.attack}
          primary={usual.type === 'attack'}
          hotkey="a"
          heading={say(t('攻击', 'Attack'))}
          picture={<Icon id="strike" size={28} />}
        >
          <span>{say(DAMAGE, { n: amount(target.damage) })} </span>
          <span class="muted">{say(t('命中 {n}', '{n} to hit'), { n: roughly(target.hit) })}</span>
          <RoundCost ploy={ploy} />
        </ChoiceCard>
        <ChoiceCard
          choice={guard}
          primary={usual.type === 'guard'}
          hotkey="g"
          heading={say(t('防守', 'Guard'))}
          picture={<Icon id="shield" size={28} />}
        >
          <span>{say(t('只受 {n} 伤害', 'Take {n}'), { n: percent(guardShare) })} </span>
          <span class="muted">{say(t('拦下夺魂', 'No snatch'))}</span>
          <RoundCost ploy={ploy} guards />
        </ChoiceCard>
        {target.skills.map(({ skill, soulPower, damage, cast }, index) => (
          <ChoiceCard
            key={skill}
            choice={cast}
            hideReason={cast.refusal?.code === 'short'}
            hotkey={String(index + 1)}
            heading={say(SKILLS[skill].name)}
            picture={<Icon id={skill} size={28} />}
          >
            {(!cast.refusal || cast.refusal.code === 'short') && (
              <>
                <span>
                  {damage > 0
                    ? say(DAMAGE, { n: amount(damage) })
                    : say(SPELLS[skill] ?? SKILLS[skill].about)}{' '}
                </span>
                <span class={cast.refusal ? 'bad' : 'muted'}>
                  {say(PURSES.soulPower)} −{soulPower}
                </span>
              </>
            )}
          </ChoiceCard>
        ))}
        {canRelease && (
          <ChoiceCard
            choice={target.release}
            hideReason
            hotkey="r"
            heading={say(t('超度', 'Release'))}
            picture={<Icon id="yinde" size={28} />}
          >
            <span>
              {say(
                target.release.refusal?.code === 'tooStrong'
                  ? t('需半血以下', 'Weaken it first')
                  : t('得一游魂', 'Gain a stray'),
              )}{' '}
            </span>
            <span class="muted">
              {say(PURSES.yinde)} −{releaseCost}
            </span>
          </ChoiceCard>
        )}
      </div>
    </div>
  );
}
