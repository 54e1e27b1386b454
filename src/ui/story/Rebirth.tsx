import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SKILLS } from '../../data/ruler/skills';
import { BOON_IDS, BOONS, HARDER_ROAD } from '../../data/story/rebirth';
import { t } from '../../data/text';
import type { StartingDieId } from '../../data/ventures/descent';
import { FLOORS_REMEMBERED } from '../../data/ventures/numbers';
import { dieView, rebirthView } from '../../game';
import { Portrait } from '../art';
import { Button, Card, closePanel, Dialog, modifierText, Phrases, say, useView } from '../kit';
import { DiePicker, EdictPicker } from '../pieces/Terms';
import { replayed } from './replay';
import './quests.css';

const REBIRTH = t('转世', 'Be reborn');
const KEPT = t(
  '从第一章重新开始。地府留着：除轮回台以外的建筑、鬼差、书吏和他们的号令。名字、称号、手册、成就和历世的信物也都还在；技能只剩{skill}，熟练度从头练起。每打倒一位狱主，连开 {floors} 层。',
  'Begin again at chapter 1, in the realm that you built: every building but the wheel, the fleet, the clerks and their orders. You keep your name, titles, handbook, achievements and earlier keepsakes, and {skill}, unpractised. Each warden beaten opens {floors} floors.',
);
const LOST = t(
  '带不走的：等级、三色印、别的技能、装备与行囊、腰带上的法器、路亭、还没挑的三选一、钱财、阴德与业障。',
  'What stays behind: your level, seals, other skills, gear and bag, the belt’s relics, wayside works, waiting offers, money, merit and sin.',
);
const CHOOSE = t('挑一样信物：', 'Choose one keepsake:');
const LET_GO = t(
  '信物已满：最早的那件{boon}要放下，路也不会更难了。',
  'Your hands are full: the oldest keepsake, {boon}, is let go, and the road gets no harder.',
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

/** The button, and the choice of a die, edicts and a boon that it opens. */
export function Rebirth(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { skill, letGo, edicts } = useView(rebirthView);
  const own = useView(dieView);
  const [die, setDie] = useState<StartingDieId | 'own'>('own');
  const [edict, setEdict] = useState(0);
  const ask = { title: say(SURE), body: say(NO_WAY_BACK), yes: say(REBIRTH), danger: true };
  return (
    <>
      <Button onPress={() => setOpen(true)}>{say(REBIRTH)}</Button>
      {isOpen && (
        <Dialog wide class="rebirth" title={say(REBIRTH)} onClose={() => setOpen(false)}>
          <p>{say(KEPT, { skill: SKILLS[skill].name, floors: FLOORS_REMEMBERED })}</p>
          <p class="bad">{say(LOST)}</p>
          <DiePicker die={die} own={own} onPick={setDie} />
          <EdictPicker edicts={edicts} edict={edict} onPick={setEdict} />
          <p>{say(CHOOSE)}</p>
          <div class="grid boons">
            {BOON_IDS.map((boon) => (
              <Card
                key={boon}
                title={say(BOONS[boon].name)}
                picture={<Portrait id={BOONS[boon].giver} size={48} />}
              >
                <p>{say(BOONS[boon].about)}</p>
                <Button ask={ask} choice={{ command: { type: 'rebirth', boon, die, edict } }} onPress={leave}>
                  {say(TAKE)}
                </Button>
              </Card>
            ))}
          </div>
          {letGo ? (
            <small>{say(LET_GO, { boon: BOONS[letGo].name })}</small>
          ) : (
            <p>
              <small>{say(HARDER)}</small>{' '}
              <Phrases
                phrases={HARDER_ROAD.map((modifier) => ({ text: modifierText(modifier), tone: 'bad' }))}
              />
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
