import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOON_IDS, BOONS, HARDER_ROAD } from '../../data/story/rebirth';
import { t } from '../../data/text';
import { Portrait } from '../art';
import { Button, Card, closePanel, Dialog, modifierText, Phrases, say } from '../kit';
import './quests.css';
import { replayed } from './replay';

const REBIRTH = t('转世', 'Be reborn');
const KEPT = t(
  '从第一章重新开始。名字、称号、手册和历世的信物留下；等级、钱财、建筑和鬼差都不带走。挑一样信物：',
  'Begin again at chapter 1. You keep your name, titles, handbook and earlier keepsakes. Your level, money, buildings and couriers stay behind. Choose one keepsake:',
);
const HARDER = t('每一世，路都更难走：', 'With each life the road gets harder:');
const TAKE = t('带上它', 'Take this');
const SURE = t('喝下另外半碗？', 'Drink the other half bowl?');
const NO_WAY_BACK = t(
  '这一世到此为止，不能回头。想留个纪念，先导出存档。',
  'This life ends here, and there is no way back. To keep it, export the save first.',
);

function leave(): void {
  replayed.value = null;
  closePanel();
}

/** The button, and the choice of a boon that it opens. */
export function Rebirth(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const ask = { title: say(SURE), body: say(NO_WAY_BACK), yes: say(REBIRTH), danger: true };
  return (
    <>
      <Button onPress={() => setOpen(true)}>{say(REBIRTH)}</Button>
      {isOpen && (
        <Dialog wide class="rebirth" title={say(REBIRTH)} onClose={() => setOpen(false)}>
          <p>{say(KEPT)}</p>
          <div class="grid boons">
            {BOON_IDS.map((boon) => (
              <Card
                key={boon}
                title={say(BOONS[boon].name)}
                picture={<Portrait id={BOONS[boon].giver} size={48} />}
              >
                <p>{say(BOONS[boon].about)}</p>
                <Button ask={ask} choice={{ command: { type: 'rebirth', boon } }} onPress={leave}>
                  {say(TAKE)}
                </Button>
              </Card>
            ))}
          </div>
          <p>
            <small>{say(HARDER)}</small>{' '}
            <Phrases
              phrases={HARDER_ROAD.map((modifier) => ({ text: modifierText(modifier), tone: 'bad' }))}
            />
          </p>
        </Dialog>
      )}
    </>
  );
}
