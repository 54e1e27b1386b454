import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gain } from '../../data/effects';
import { JUDGEMENT, VERDICT_NAMES, type Answer } from '../../data/road/souls';
import { t } from '../../data/text';
import { RULING_PAY, TRIAL } from '../../data/trial/numbers';
import { foresee, judgementView, type JudgementView } from '../../game';
import { SoulPortrait } from '../art/Portrait';
import { Button, effectPhrases, gainPhrase, Phrases, say, send, useView, type Phrase } from '../kit';
import { Evidence } from '../trial/Evidence';
import { isUsual, SoulName, type PhaseProps } from './parts';

const SIN = [gain('yezhang', JUDGEMENT.bribeSin)];
const MERIT = {
  ruled: [gain('yinde', RULING_PAY.ruled.yinde)],
  proven: [gain('yinde', RULING_PAY.proven.yinde)],
};

function stakes(
  verdict: Answer,
  { bribe, fee, awaited }: JudgementView,
  merit: Phrase[],
  sin: Phrase[],
): Phrase[] {
  if (verdict === 'bribe') return [gainPhrase('coins', bribe), ...sin];
  if (verdict === 'withhold') {
    const stray: Phrase = { text: say(t('得一游魂', 'Gain a stray')), tone: 'good' };
    const held: Phrase = { text: say(t('不算送他过河', 'He does not cross')), tone: 'bad' };
    return [stray, gainPhrase('coins', -fee), ...(awaited ? [held] : [])];
  }
  if (verdict !== 'clerk') return merit;
  const odds = t('{n}% 判对，赏减半', '{n}% right, half pay');
  return [{ text: say(odds, { n: Math.round(100 * TRIAL.clerkRight) }), tone: 'plain' }];
}

export function Judgement({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(judgementView);
  const [evidence, setEvidence] = useState<number>();
  const pay = useView(foresee, MERIT[evidence === undefined ? 'ruled' : 'proven']).flatMap(effectPhrases);
  const sin = useView(foresee, SIN).flatMap(effectPhrases);
  if (!view) return null;
  const { soul, plea, verdicts } = view;
  const condition = evidence === undefined ? t('判对则', 'If true:') : t('圈对则', 'If proven:');
  const merit: Phrase[] = pay[0]?.tone === 'good' ? [{ text: say(condition), tone: 'plain' }, ...pay] : pay;
  return (
    <div class="dock-sheet paper ornate" data-guide="judge">
      <div class="trial" tabIndex={0}>
        <div class="trial-soul">
          <div class="trial-dock">
            <SoulPortrait soul={soul} whole size={84} />
          </div>
          <div class="trial-plea">
            <h2>
              <SoulName soul={soul} />
            </h2>
            <small class="muted">{say(soul.line)}</small>
            <p>“{say(plea)}”</p>
          </div>
        </div>
        <Evidence
          view={view}
          pointed={evidence}
          onPoint={setEvidence}
          onAsk={(question) => send({ type: 'ask', question })}
        />
      </div>
      <div class="options options-verdicts">
        {verdicts.map(({ verdict, judge }, index) => (
          <Button
            key={verdict}
            look="bare"
            class="option"
            data-verdict={verdict}
            choice={
              verdict === 'good' || verdict === 'wicked'
                ? { ...judge, command: { type: 'judge', verdict, evidence } }
                : judge
            }
            primary={isUsual(judge, usual)}
            hotkey={verdict === 'clerk' ? undefined : String(index + 1)}
          >
            <span class="brush">{say(VERDICT_NAMES[verdict])} </span>
            <Phrases phrases={stakes(verdict, view, merit, sin).map(({ icon, ...words }) => words)} />
          </Button>
        ))}
      </div>
    </div>
  );
}
