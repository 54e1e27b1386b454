import type { JSX } from 'preact';
import { RANK_LEVELS } from '../../data/realm/numbers';
import { SPECIALISATIONS } from '../../data/realm/specialisations';
import { t } from '../../data/text';
import type { Path } from '../../game';
import { CostList, modifierText, say, Stamp } from '../kit';
import { PayButton } from './PayButton';
import { LEVEL } from './words';

const TITLE = t('专精', 'Specialisation');
const ABOUT = t(
  '{level} 级起二选一，图纸用声望值换。',
  'One of the two, from level {level}. Its blueprint costs reputation.',
);
const CHOSEN = t('已定', 'Chosen');
const CHOOSE = t('选这张图纸', 'Take this blueprint');
const SWITCH = t('改建', 'Rebuild as this');
const ASK = t('专精“{name}”？', 'Specialise in {name}?');
const EXCLUSIVE = t(
  '两者只能取其一；日后改建要另花魂晶。',
  'It rules out the other. Changing later also costs soul crystals.',
);

function Blueprint({ path, isDecided }: { path: Path; isDecided: boolean }): JSX.Element {
  const { name, about } = SPECIALISATIONS[path.id];
  return (
    <section class={`stack realm-blueprint inked ${isDecided && !path.chosen ? 'realm-passed' : ''}`}>
      <h4>{say(name)}</h4>
      <small class="muted">{say(about)}</small>
      <dl>
        {path.ranks.map(({ level, reached, modifiers }) => (
          <div key={level} class={reached && path.chosen ? 'good' : ''}>
            <dt>{say(LEVEL, { level })}</dt>
            <dd>
              {modifiers.map((modifier) => (
                <div key={modifier.stat}>{modifierText(modifier)}</div>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {path.chosen ? (
        <Stamp>{say(CHOSEN)}</Stamp>
      ) : (
        <>
          <CostList cost={path.cost} have={path.have} />
          <PayButton
            offer={path}
            question={say(ASK, { name })}
            warning={say(EXCLUSIVE)}
            small
            hideReason
            data-testid={`specialise-${path.id}`}
          >
            {say(isDecided ? SWITCH : CHOOSE)} <span class="sr-only">{say(name)}</span>
          </PayButton>
        </>
      )}
    </section>
  );
}

export function Paths({ paths }: { paths: Path[] }): JSX.Element | null {
  if (paths.length === 0) return null;
  const isDecided = paths.some(({ chosen }) => chosen);
  return (
    <section class="stack">
      <header class="realm-heading">
        <h3>{say(TITLE)}</h3>
        <small class="muted">{say(ABOUT, { level: RANK_LEVELS[0] })}</small>
      </header>
      <div class="realm-blueprints">
        {paths.map((path) => (
          <Blueprint key={path.id} path={path} isDecided={isDecided} />
        ))}
      </div>
    </section>
  );
}
