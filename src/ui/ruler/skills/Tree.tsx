import type { JSX } from 'preact';
import type { SkillId } from '../../../data/ids';
import { SKILL_LINES, SKILLS } from '../../../data/ruler/skills';
import { t } from '../../../data/text';
import type { SkillView } from '../../../game';
import { oval, rotate, stroke, type Path } from '../../../render/art/geometry';
import { TAU, times } from '../../../render/maths';
import { Icon } from '../../art';
import { say } from '../../kit';

/** The drawing's own units. It is stretched to the panel, and the skills are placed on it in per cent. */
const WIDTH = 600;
const ROW = 52;
const HEIGHT = ROW * 6;
const STEP = 174;
const TIER_X = [120, 120 + STEP, 120 + 2 * STEP];
const TIERS = TIER_X.length;
const TRUNK = stroke(`4 ${HEIGHT + 8} 30 268 16 212 32 160 18 104 34 54 22 8`, 44, 26, 21, 17, 13, 9, 0);
/** A bough has room for no longer a name. A translation that has one gets a list. */
const MOST_LETTERS = 16;

type State = 'known' | 'ready' | 'open' | 'locked';

function stateOf({ proficiency, needs, learn, learnFree, readBook }: SkillView): State {
  if (proficiency !== null) return 'known';
  if ([learn, learnFree, readBook].some((way) => way && !way.refusal)) return 'ready';
  return needs.every((need) => need.met) ? 'open' : 'locked';
}

const CAPTIONS = { ready: t('可学', 'Ready'), open: t('未学', 'Unlearnt'), locked: t('未解锁', 'Locked') };

function placeOf(index: number): { x: number; y: number; line: number; tier: number } {
  const [line, tier] = [Math.floor(index / TIERS), index % TIERS];
  return { x: TIER_X[tier], y: (line + 0.5) * ROW, line, tier };
}

/** Where the two lines of a branch part from the trunk. */
function forkOf(line: number): number {
  return (Math.floor(line / 2) * 2 + 1) * ROW;
}

/** The bough that leads to a skill, from the trunk or from the skill before it. */
function bough(index: number): Path {
  const { x, y, line, tier } = placeOf(index);
  if (tier === 0)
    return stroke(`28 ${forkOf(line)} 62 ${(forkOf(line) * 3 + y) / 4} 88 ${y} ${x} ${y}`, 13, 9, 7, 6);
  const sway = index % 2 ? 1.5 : -1.5;
  return stroke(
    `${x - STEP} ${y} ${x - 120} ${y + sway} ${x - 62} ${y - sway} ${x} ${y}`,
    7 - tier,
    5.4 - tier,
    5.6 - tier,
    4 - tier,
  );
}

/** Plum blossom, which opens on the bough of a skill once it is learnt. */
function blossoms(index: number): Path {
  const { x, y } = placeOf(index);
  return [
    [-33, -7, 2.6],
    [-43, 6, 2],
  ]
    .flatMap(([dx, dy, size]) =>
      times(5, (petal) => rotate({ x: 0, y: size * 1.3 }, (petal * TAU) / 5)).map((at) =>
        oval(x + dx + at.x, y + dy + at.y, size),
      ),
    )
    .join('');
}

interface TreeProps {
  skills: readonly SkillView[];
  picked: SkillId;
  onPick: (skill: SkillId) => void;
}

export function Tree({ skills, picked, onPick }: TreeProps): JSX.Element {
  const isListed = skills.some(({ skill }) => say(SKILLS[skill].name).length > MOST_LETTERS);
  return (
    <div
      class={`ruler-tree inked ${isListed ? 'ruler-tree-listed' : ''}`}
      role="group"
      aria-label={say(t('技能树', 'Skill tree'))}
    >
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="ruler-trunk" d={TRUNK} />
        {skills.map((view, index) => (
          <g key={view.skill} class={stateOf(view)}>
            <path class="ruler-bough" d={bough(index)} />
            {view.proficiency !== null && <path class="ruler-blossom" d={blossoms(index)} />}
          </g>
        ))}
      </svg>
      {skills.map((view, index) => {
        const { x, y, line, tier } = placeOf(index);
        const { name, line: lineId } = SKILLS[view.skill];
        const state = stateOf(view);
        return [
          tier === 0 && line % 2 === 0 && (
            <span
              key={lineId}
              class={`ruler-branch ruler-branch-${lineId}`}
              style={{ top: `${(100 * forkOf(line)) / HEIGHT}%` }}
            >
              {say(SKILL_LINES[lineId].branch)}
            </span>
          ),
          <button
            key={view.skill}
            type="button"
            class={`bare ruler-skill ${state}`}
            style={{
              left: `${(100 * x) / WIDTH}%`,
              top: `${(100 * y) / HEIGHT}%`,
              '--proficiency': `${view.proficiency ?? 0}%`,
            }}
            aria-pressed={view.skill === picked}
            onClick={() => onPick(view.skill)}
          >
            <span class="ruler-medal">
              <Icon id={view.skill} size={30} />
            </span>
            <span class="ruler-skill-name">{say(name)}</span>{' '}
            <small>
              {state === 'known' ? `${view.proficiency}%` : say(CAPTIONS[state])}
              {view.carried && <span class="ruler-skill-carried">{say(t(' · 携带', ' · carried'))}</span>}
            </small>
          </button>,
        ];
      })}
    </div>
  );
}
