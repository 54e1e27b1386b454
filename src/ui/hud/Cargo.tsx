import type { JSX } from 'preact';
import { PURSES } from '../../data/effects';
import { BONDS } from '../../data/road/company';
import { ROUTES, TIER_NAMES } from '../../data/road/routes';
import { t } from '../../data/text';
import { countView, descentView, groundView, runView, type RunView } from '../../game';
import { Icon } from '../art';
import { SoulPortrait } from '../art/Portrait';
import { Button, exact, Meter, openPanel, say, signed, useView } from '../kit';
import { Counter } from '../kit/Counter';
import { SoulName } from '../road/parts';
import { distinct } from '../road/words';
import './cargo.css';

/** With more souls than this, their life stories are left to the road book. */
const MOST_WITH_STORIES = 4;

function Incense({ run: { par, spare, incense, cargo } }: { run: RunView }): JSX.Element {
  const factors = cargo.length > 0 ? cargo.map((soul) => soul.incense) : [incense];
  const isPaid = useView(descentView) === null;
  const left = say(spare < 0 ? t('迟 {n} 回合', '{n} late') : t('香余 {n}', 'Incense {n}'), {
    n: Math.abs(spare),
  });
  return (
    <div class="run-line">
      <span
        class="incense"
        style={{ '--notches': par, '--left': Math.max(0, Math.min(par, spare)) }}
        aria-hidden="true"
      >
        {spare > 0 && <span class="incense-stick" />}
      </span>
      <small class={spare < 0 ? 'bad' : ''}>{left}</small>
      {isPaid && (
        <small class={`run-fee ${incense < 1 ? 'bad' : 'good'}`}>
          {say(t('酬金 {n}%', 'Fee {n}%'), {
            n: distinct(factors, (factor) => signed(Math.round(100 * (factor - 1)))),
          })}
        </small>
      )}
    </div>
  );
}

function Journey({ run }: { run: RunView }): JSX.Element {
  const { route, tier, spot, length, health, maxHealth, loot, errand } = run;
  const ground = useView(groundView);
  const start = ground?.start ?? 0;
  return (
    <div class="run inked">
      {errand !== 'skirmish' && (
        <>
          <div class="run-line run-head">
            <span class="brush">
              {say((ground ?? ROUTES[route]).name)}
              {tier > 0 && ` · ${say(TIER_NAMES[tier])}`}
            </span>
            <small class="muted">
              {spot.place - start}/{length - start}
            </small>
          </div>
          <Incense run={run} />
        </>
      )}
      <div class="run-line">
        <Icon id="health" size={18} />
        <Meter label={say(PURSES.health)} value={health} max={maxHealth} colour="red" />
        <small>
          {exact(health)}
          <span class="run-most">/{exact(maxHealth)}</span>
        </small>
        {loot > 0 && (
          <small class="chip">
            <Icon id="chest" size={18} />
            <span class="sr-only">{say(t('战利品', 'Loot'))}</span>
            <Counter value={loot} />
          </small>
        )}
      </div>
      <Terms bonds={run.bonds} />
    </div>
  );
}

/** The contract's clause and the passengers' bonds, by name. The road book says what each does. */
function Terms({ bonds }: Pick<RunView, 'bonds'>): JSX.Element | null {
  const clause = useView(countView)?.clause;
  if (!clause && bonds.length === 0) return null;
  return (
    <small class="run-terms">
      {clause && <span class="count-mult">{say(clause.name)} </span>}
      {bonds.map((bond) => (
        <span key={bond} class="good">
          {say(BONDS[bond].name)}{' '}
        </span>
      ))}
    </small>
  );
}

/** The run under way: how far, how late, how hurt, and who walks behind. */
export function Cargo(): JSX.Element | null {
  const run = useView(runView);
  if (!run) return null;
  return (
    <section class="cargo" aria-label={say(t('这一趟', 'This run'))}>
      <Journey run={run} />
      <div class="cargo-room">
        <ul class="cargo-souls">
          {run.cargo.map((soul, seat) => (
            <li key={`${soul.life} ${seat}`}>
              <Button
                look="bare"
                class={`cargo-soul grade-${soul.grade}`}
                onPress={() => openPanel('road', 'souls')}
              >
                <SoulPortrait soul={soul} size={32} />
                <span class="cargo-words">
                  <SoulName soul={soul} />
                  {run.cargo.length <= MOST_WITH_STORIES && (
                    <small class="muted cargo-story">{say(soul.line)}</small>
                  )}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
