import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { questsView, type QuestsView, type QuestView } from '../../game';
import { Button, openPanel, say, Tabs, useView, type PanelProps } from '../kit';
import { Chronicle } from './Chronicle';
import { QuestCard } from './QuestCard';
import './quests.css';

const TABS = {
  story: t('主线', 'Story'),
  side: t('支线', 'Side'),
  daily: t('日常', 'Daily'),
  feats: t('成就', 'Feats'),
};
type TabId = keyof typeof TABS;

const QUESTS = t('任务', 'Quests');
const DECLINE = t('推辞', 'Decline');
const HIDDEN = t('镜中所见', 'Seen in the mirror');
const HANDBOOK = t('翻开手册', 'Open the handbook');
const SIDE = t(
  '送达魂魄之后，常有人来托你办事。已办成 {count}/{total} 件。',
  'After a delivery, someone may ask you a favour. Done so far: {count} of {total}.',
);
const VEILED = t(
  '还有些事，要 {level} 级的因果镜才照得出来。',
  'There is more, which only the Mirror of Karma can show, at level {level}.',
);
const DAILY = t(
  '每天零点换新，没领的赏照发。五件全领，另得至多 {bonus} 经验。今日经验 {given}/{cap}。',
  'These start afresh at midnight, and anything unclaimed is paid then. Claiming all five adds up to {bonus} experience. Today’s experience: {given} of {cap}.',
);
const FEATS = t('已得 {count}/{total} 项成就。', 'Achievements earned: {count} of {total}.');

const ORDER: readonly QuestView['status'][] = ['finished', 'open', 'claimed', 'forfeit'];
const waiting = (quests: readonly QuestView[]): number =>
  quests.filter(({ status }) => status === 'finished').length;

function Cards({ quests }: { quests: readonly QuestView[] }): JSX.Element {
  const sorted = [...quests].sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  return (
    <>
      {sorted.map((quest) => (
        <QuestCard key={quest.id} quest={quest} />
      ))}
    </>
  );
}

function SideQuests({ side, sideDone, hidden, nextMirror }: QuestsView): JSX.Element {
  return (
    <>
      <small class="muted">{say(SIDE, sideDone)}</small>
      {side.map((quest) => (
        <QuestCard
          key={quest.id}
          quest={quest}
          action={
            <Button small look="quiet" choice={quest.decline}>
              {say(DECLINE)}
            </Button>
          }
        />
      ))}
      <h3>{say(HIDDEN)}</h3>
      <Cards quests={hidden} />
      {nextMirror !== null && <small class="muted">{say(VEILED, { level: nextMirror })}</small>}
    </>
  );
}

function Achievements({ achievements }: QuestsView): JSX.Element {
  const count = achievements.filter(({ status }) => status === 'finished' || status === 'claimed').length;
  return (
    <>
      <small class="muted">{say(FEATS, { count, total: achievements.length })}</small>
      <Cards quests={achievements} />
    </>
  );
}

const isTab = (subject?: string): subject is TabId => subject !== undefined && subject in TABS;

export function QuestsPanel({ subject }: PanelProps): JSX.Element {
  const quests = useView(questsView);
  const badges = {
    story: 0,
    side: waiting([...quests.side, ...quests.hidden]),
    daily: waiting(quests.dailies),
    feats: waiting(quests.achievements),
  };
  const ids = Object.keys(TABS) as TabId[];
  const [tab, setTab] = useState(isTab(subject) ? subject : (ids.find((id) => badges[id] > 0) ?? 'story'));
  useEffect(() => (isTab(subject) ? setTab(subject) : undefined), [subject]);
  return (
    <>
      <Tabs
        label={say(QUESTS)}
        tabs={ids.map((id) => ({ id, name: say(TABS[id]), badge: badges[id] }))}
        current={tab}
        onPick={setTab}
      >
        {tab === 'story' && <Chronicle />}
        {tab === 'side' && <SideQuests {...quests} />}
        {tab === 'daily' && (
          <>
            <small class="muted">{say(DAILY, quests.dailyExp)}</small>
            <Cards quests={quests.dailies} />
          </>
        )}
        {tab === 'feats' && <Achievements {...quests} />}
      </Tabs>
      <Button look="quiet" onPress={() => openPanel('handbook')}>
        {say(HANDBOOK)}
      </Button>
    </>
  );
}
