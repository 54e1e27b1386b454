import type { JSX } from 'preact';
import { t } from '../../data/text';
import type { QuestView } from '../../game';
import { Portrait } from '../art';
import { amount, Button, Card, EffectList, Meter, say, Stamp } from '../kit';
import { CLAIM } from './wording';

const CLAIMED = t('已领', 'Paid');
const FORFEIT = t('已无缘', 'Out of reach');

function Status({ quest: { id, status } }: { quest: QuestView }): JSX.Element | null {
  if (status === 'claimed') return <Stamp class="quest-stamp">{say(CLAIMED)}</Stamp>;
  if (status === 'forfeit') return <small class="muted">{say(FORFEIT)}</small>;
  if (status === 'open') return null;
  return (
    <Button small look="red" choice={{ command: { type: 'claimQuest', quest: id } }}>
      {say(CLAIM)}
    </Button>
  );
}

/** `action` takes the place of the status, for as long as the quest is open. */
export function QuestCard({ quest, action }: { quest: QuestView; action?: JSX.Element }): JSX.Element {
  const { name, giver, note, goals, rewards, status } = quest;
  return (
    <Card
      class={`quest quest-${status}`}
      title={say(name)}
      picture={giver && <Portrait id={giver} size={40} />}
      aside={(status === 'open' && action) || <Status quest={quest} />}
    >
      {note && <p class="muted">{say(note)}</p>}
      {goals.map(({ what, have, need }, index) => (
        <div key={index}>
          <p class="row spread">
            <span>{say(what)}</span>
            <span>
              {amount(Math.min(have, need))}/{amount(need)}
            </span>
          </p>
          {status === 'open' && <Meter label={say(what)} value={have} max={need} colour="red" />}
        </div>
      ))}
      {status !== 'claimed' && <EffectList effects={rewards} />}
    </Card>
  );
}
