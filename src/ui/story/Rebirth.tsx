import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SKILLS } from '../../data/ruler/skills';
import { BOON_IDS, BOONS, HARDER_ROAD } from '../../data/story/rebirth';
import { t } from '../../data/text';
import { rebirthView } from '../../game';
import { Portrait } from '../art';
import { Button, Card, closePanel, Dialog, modifierText, Phrases, say, useView } from '../kit';
import { replayed } from './replay';
import './quests.css';

const REBIRTH = t('转世', 'Be reborn');
const KEPT = t(
  '从第一章重新开始。留下的是名字、称号、手册和历世的信物；技能只剩{skill}，熟练度从头练起。',
  'Begin again at chapter 1. You keep your name, titles, handbook and earlier keepsakes. Of your skills only {skill} stays, unpractised.',
);
const LOST = t(
  '其余都不带走：等级、三色印、别的技能、装备与行囊、骰子上的刻纹、腰带上的法器、路亭、还没挑的三选一、钱财、阴德与业障、建筑、鬼差、支线，还有成就和它们的加成。',
  'All else stays behind: your level, seals, other skills, gear and bag, the die’s carvings, the belt’s relics, wayside works, waiting offers, money, merit and sin, buildings, couriers, side quests, and achievements with their bonuses.',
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

/** The button, and the choice of a boon that it opens. */
export function Rebirth(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { skill, letGo } = useView(rebirthView);
  const ask = { title: say(SURE), body: say(NO_WAY_BACK), yes: say(REBIRTH), danger: true };
  return (
    <>
      <Button onPress={() => setOpen(true)}>{say(REBIRTH)}</Button>
      {isOpen && (
        <Dialog wide class="rebirth" title={say(REBIRTH)} onClose={() => setOpen(false)}>
          <p>{say(KEPT, { skill: SKILLS[skill].name })}</p>
          <p class="bad">{say(LOST)}</p>
          <p>{say(CHOOSE)}</p>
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
