import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LANES, ROUTES } from '../../data/road/routes';
import { PHASE, type CourierPhase } from '../../data/road/travellers';
import { t, type Text } from '../../data/text';
import { courierView, type CourierView, type Met } from '../../game';
import { DieFace, Portrait } from '../art';
import { Button, followed, Meter, say, useView } from '../kit';
import './fleet.css';

const TURNS_SHOWN = 5;

const WORDS = {
  title: t('第 {n} 号鬼差', 'Courier {n}'),
  status: t('{road} · 随行 {cargo} 魂', '{road} · souls: {cargo}'),
  count: t('酬金 ×{count}', 'Fee ×{count}'),
  health: t('生命', 'Health'),
  rolled: t('掷出 {faces}：', 'Rolled {faces}: '),
  stop: t('不跟了', 'Stop following'),
};

const DOING: Record<CourierPhase, Text> = {
  reserve: t('在家待命', 'Waiting at home'),
  atGate: t('在鬼门关排队，前面 {ahead} 个', 'At the gate, behind {ahead}'),
  atBridge: t('在桥头排队，前面 {ahead} 个', 'At the bridge, behind {ahead}'),
  atFerry: t('在渡口排队，前面 {ahead} 个', 'At the ferry, behind {ahead}'),
  walking: t('{lane}第 {place} 格', 'Tile {place}{lane}'),
  fighting: t('与{foe}交手', 'Fighting: {foe}'),
  onBridge: t('过桥', 'Over the bridge'),
  onFerry: t('上了渡船', 'On the ferry'),
  returning: t('往回走', 'Walking back'),
};

const MET: Partial<Record<Met, Text>> = {
  ghost: t('撞见{foe}', 'Met: {foe}'),
  round: t('{foe}还剩 {left} 生命', '{foe}: {left} health left'),
  victory: t('打退了{what}', 'Beaten: {what}'),
  defeat: t('败给了{what}', 'Lost to: {what}'),
  delay: t('耽搁一回合', 'Held up for a turn'),
  delivery: t('魂送到了', 'Delivered'),
};

const IN_LANE = t('{lane}', ', {lane}');
const EMPTIED = t('{what}，魂丢了', '{what}, and the soul is gone');

function describe(turn: CourierView): string {
  const { place, lane } = turn.spot;
  const blanks = {
    place,
    ahead: turn.ahead,
    what: turn.what ?? '',
    foe:
      turn.enemies.length > 0
        ? say(turn.enemies[0].name) + (turn.enemies.length > 1 ? ` +${turn.enemies.length - 1}` : '')
        : (turn.what ?? ''),
    left: turn.enemies.reduce((sum, { health }) => sum + health, 0),
    lane: lane ? say(IN_LANE, { lane: LANES[lane].name }) : '',
  };
  const what = say(MET[turn.met] ?? turn.what ?? DOING[turn.phase], blanks);
  return turn.phase === 'returning' && turn.met !== 'nothing' && turn.met !== 'delivery'
    ? say(EMPTIED, { what })
    : what;
}

/** A long wait is one line, kept up to date. */
function isIdle({ phase, faces, met }: CourierView): boolean {
  return PHASE[phase] <= PHASE.atFerry && faces.length === 0 && met === 'nothing';
}

function Diary({ seat }: { seat: number }): JSX.Element | null {
  const now = useView(courierView, seat);
  const [turns, setTurns] = useState<CourierView[]>([]);
  useEffect(() => {
    if (now)
      setTurns((past) =>
        [
          now,
          ...past.filter((turn) => turn.round !== now.round && !(isIdle(turn) && turn.phase === now.phase)),
        ].slice(0, TURNS_SHOWN),
      );
  }, [now]);
  if (!now) return null;
  return (
    <section class="paper stack fleet-followed" data-testid="followed-courier">
      <div class="card-head">
        <Portrait id="courier" size={44} />
        <div class="fleet-grow">
          <h3>{say(WORDS.title, { n: seat + 1 })}</h3>
          <small class="muted">{say(WORDS.status, { road: ROUTES[now.road].name, cargo: now.cargo })}</small>
          {now.count !== 1 && <small class="good"> {say(WORDS.count, { count: now.count })}</small>}
          <Meter label={say(WORDS.health)} value={now.health} max={now.fullHealth} colour="red" />
        </div>
      </div>
      <ol tabIndex={0}>
        {turns.map((turn) => (
          <li key={turn.round}>
            {turn.faces.length > 0 && (
              <span class="sr-only">{say(WORDS.rolled, { faces: turn.faces.join(', ') })}</span>
            )}
            {turn.faces.map((face, nth) => (
              <DieFace key={nth} face={face} size={24} />
            ))}
            <span>{describe(turn)}</span>
          </li>
        ))}
      </ol>
      <Button small onPress={() => (followed.value = null)}>
        {say(WORDS.stop)}
      </Button>
    </section>
  );
}

/** The latest turns of the courier whose lantern was clicked. */
export function Followed(): JSX.Element | null {
  const seat = followed.value;
  return seat === null ? null : <Diary key={seat} seat={seat} />;
}
