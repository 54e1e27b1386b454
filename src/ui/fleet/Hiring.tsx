import type { JSX } from 'preact';
import { t } from '../../data/text';
import { courierAfoot, flowView, hiringView, type Lot } from '../../game';
import { Icon, Portrait } from '../art';
import {
  Button,
  Card,
  closePanel,
  exact,
  flowText,
  followed,
  incomeText,
  Meter,
  percent,
  say,
  session,
  useView,
} from '../kit';

const WORDS = {
  couriers: t('{n} 名鬼差', 'Couriers: {n}'),
  pitch: t(
    '每个鬼差都掷自己的骰子，替你一趟趟送魂、挣酬金；你不在时也照走。',
    'Each courier rolls its own die and carries souls for a fee, trip after trip, even while you are away.',
  ),
  room: t('路上容得下 {capacity} 名', 'The road has room for {capacity}'),
  earning: t('送达 {deliveries}，失散 {lost}', 'Delivering {deliveries}, losing {lost}'),
  resting: t(
    '歇班了：这一班已经干完，眼下没有进账。你一发令，他们就再上路。',
    'Resting: the shift is over, and nothing is coming in. They set out again at your next command.',
  ),
  hire: t('雇 {n}', 'Hire {n}'),
  fill: t('补足 {n}', 'Fill: {n}'),
  follow: t('跟一盏灯', 'Follow one'),
  crowd: t('雇这么多会堵', 'That many will queue'),
  crowded: t(
    '路上只容得下 {capacity} 名，多出来的只会排队，还可能生出厉鬼。',
    'The road has room for {capacity}. Any more will only stand in line, and may breed a wraith.',
  ),
  anyway: t('照雇', 'Hire anyway'),
};

/** Hiring this many times the capacity asks first. A smaller jam is part of the game. */
const CROWDED = 2.5;

export function Hiring(): JSX.Element {
  const { couriers, capacity, lots, fill } = useView(hiringView);
  const { coins, deliveries, losses, pace, resting } = useView(flowView);
  const warning = { title: say(WORDS.crowd), body: say(WORDS.crowded, { capacity }), yes: say(WORDS.anyway) };

  const button = (lot: Lot, label = WORDS.hire): JSX.Element => (
    <Button
      choice={lot}
      hideReason
      title={lot.refusal && say(lot.refusal.text)}
      ask={lot.count > 1 && couriers + lot.count > capacity * CROWDED ? warning : undefined}
    >
      <span>{say(label, { n: lot.count })}</span>
      <small class="chip">
        <Icon id="coins" size={16} />
        {exact(lot.cost)}
      </small>
    </Button>
  );

  function followOne(): void {
    followed.value = session.value!.look(courierAfoot, Math.floor(Math.random() * couriers));
    closePanel();
  }

  return (
    <Card
      title={say(WORDS.couriers, { n: couriers })}
      picture={<Portrait id="courier" size={44} />}
      aside={
        couriers > 0 && (
          <Button small look="quiet" onPress={followOne}>
            {say(WORDS.follow)}
          </Button>
        )
      }
    >
      {couriers === 0 || resting ? (
        <p>{say(resting ? WORDS.resting : WORDS.pitch)}</p>
      ) : (
        <p class="row spread fleet-note">
          <span class="chip good">
            <Icon id="coins" size={20} />
            {incomeText(coins, pace)}
          </span>
          <span>
            {say(WORDS.earning, {
              deliveries: flowText(deliveries, pace),
              lost: percent(losses / (losses + deliveries || 1)),
            })}
          </span>
        </p>
      )}
      <div class="fleet-room">
        <Meter
          label={say(WORDS.room, { capacity })}
          value={couriers}
          max={capacity}
          colour={couriers > capacity ? 'red' : 'gold'}
        />
        <small class={couriers > capacity ? 'bad' : 'muted'}>{say(WORDS.room, { capacity })}</small>
      </div>
      <div class="fleet-lots" data-guide="hire">
        {lots.map((lot) => button(lot))}
        {fill && button(fill, WORDS.fill)}
      </div>
      {lots[0].refusal && (
        <small class="bad" aria-hidden="true">
          {say(lots[0].refusal.text)}
        </small>
      )}
    </Card>
  );
}
