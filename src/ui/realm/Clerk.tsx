import type { JSX } from 'preact';
import { JUDGEMENT, type ClerkOrder } from '../../data/road/souls';
import { t, type Text } from '../../data/text';
import { TRIAL } from '../../data/trial/numbers';
import { clerkView } from '../../game';
import { Portrait } from '../art';
import { Card, say, Segments, send, useView } from '../kit';

const TITLE = t('书吏', 'The clerk');
const ORDER = t('到站的审判', 'At each judgement');

const ORDERS: Record<ClerkOrder, { name: Text; about: Text }> = {
  off: { name: t('我亲自审', 'I judge'), about: t('书吏只管研墨。', 'The clerk only grinds the ink.') },
  honest: {
    name: t('照他的意思判', 'Rule as he likes'),
    about: t(
      '书吏不看卷宗，只有 {right}% 判得对，赏也减半；判错的，算你的。',
      'The clerk does not read the file. He is right {right}% of the time, for half the pay, and his mistakes are yours.',
    ),
  },
  bribe: {
    name: t('收贿', 'Take bribes'),
    about: t('贿金归你，每次 {sin} 点业障也归你。', 'The coins are yours, and so is {sin} sin each time.'),
  },
  withhold: {
    name: t('扣魂', 'Withhold'),
    about: t(
      '每趟扣下一个魂留待提炼，少收它那份酬金。',
      'One soul a run is kept for the refinery, and its fee is lost.',
    ),
  },
};

export function Clerk(): JSX.Element | null {
  const { order, orders } = useView(clerkView);
  if (orders.some(({ appoint }) => appoint.refusal?.code === 'locked')) return null;
  return (
    <Card title={say(TITLE)} picture={<Portrait id="judge" size={36} />}>
      <Segments
        label={say(ORDER)}
        value={order}
        options={orders.map((each) => ({ value: each.order, name: say(ORDERS[each.order].name) }))}
        onChange={(next) => send({ type: 'appointClerk', order: next })}
      />
      <small class="muted">
        {say(ORDERS[order].about, { sin: JUDGEMENT.bribeSin, right: Math.round(100 * TRIAL.clerkRight) })}
      </small>
    </Card>
  );
}
