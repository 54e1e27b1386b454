import type { JSX } from 'preact';
import { gain } from '../../data/effects';
import { JUDGEMENT, VERDICT_NAMES, type Verdict } from '../../data/road/souls';
import type { Nature } from '../../data/road/types';
import { t, type Text } from '../../data/text';
import { foresee, judgementView, type JudgementView } from '../../game';
import { Portrait } from '../art';
import { Button, effectPhrases, gainPhrase, Phrases, say, Stamp, useView, type Phrase } from '../kit';
import { isUsual, SoulName, type PhaseProps } from './parts';

export const NATURES: Record<Nature, Text> = { good: t('善', 'good'), wicked: t('恶', 'wicked') };

const MORALS = [gain('yinde', JUDGEMENT.yinde), gain('yezhang', JUDGEMENT.bribeSin)];

function stakes(verdict: Verdict, { bribe, fee, awaited }: JudgementView, [merit, sin]: Phrase[]): Phrase[] {
  if (verdict === 'bribe') return [gainPhrase('coins', bribe), sin];
  if (verdict === 'withhold') {
    const stray: Phrase = { text: say(t('得一游魂', 'Gain a stray')), tone: 'good' };
    const held: Phrase = { text: say(t('不算送他过河', 'He does not cross')), tone: 'bad' };
    return [stray, gainPhrase('coins', -fee), ...(awaited ? [held] : [])];
  }
  return merit.tone === 'good' ? [{ text: say(t('判对则', 'If true:')), tone: 'plain' }, merit] : [merit];
}

export function Judgement({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(judgementView);
  const morals = useView(foresee, MORALS).flatMap(effectPhrases);
  if (!view) return null;
  const { soul, plea, lying, clues, hiddenClues, remembered, verdicts } = view;
  return (
    <div class="dock-sheet paper ornate" data-guide="judge">
      <div class="trial" tabIndex={0}>
        <div class="trial-dock">
          <Portrait id={soul.trait} grade={soul.grade} whole size={104} />
        </div>
        <div class="trial-plea">
          <h2>
            <SoulName soul={soul} />
          </h2>
          <small class="muted">{say(soul.line)}</small>
          <p>
            “{say(plea)}”{' '}
            {lying !== null && <Stamp>{say(lying ? t('谎言', 'A lie') : t('实话', 'True'))}</Stamp>}
          </p>
        </div>
        <div class="trial-clues">
          <h3>{say(t('生死簿所载', 'The register says'))}</h3>
          <ul>
            {clues.map(({ text, leans }, index) => (
              <li key={index}>
                {say(text)}{' '}
                {leans && <b class={leans === 'good' ? 'good' : 'bad'}>({say(NATURES[leans])})</b>}
              </li>
            ))}
            {hiddenClues > 0 && (
              <li class="muted">
                {say(t('望乡台上还能看到 {n} 条。', 'The Homeward Terrace would show {n} more.'), {
                  n: hiddenClues,
                })}
              </li>
            )}
            {remembered && (
              <li class="good">
                {say(t('你审过此人：{nature}。', 'You have judged this life before: {nature}.'), {
                  nature: NATURES[remembered],
                })}
              </li>
            )}
          </ul>
        </div>
      </div>
      <div class="options options-verdicts">
        {verdicts.map(({ verdict, judge }, index) => (
          <Button
            key={verdict}
            look="bare"
            class="option"
            choice={judge}
            primary={isUsual(judge, usual)}
            hotkey={String(index + 1)}
          >
            <span class="brush">{say(VERDICT_NAMES[verdict])} </span>
            <Phrases phrases={stakes(verdict, view, morals).map(({ icon, ...words }) => words)} />
          </Button>
        ))}
      </div>
    </div>
  );
}
