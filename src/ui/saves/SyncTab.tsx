import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { isInClear, signUp, type Address } from '../../storage/sync/remote';
import type { Link } from '../../storage/sync/link';
import { Button, Card, dateTime, say, copyText } from '../kit';
import { whyOf } from './faults';
import { askToDisconnect, DISCONNECT, sync, syncNow } from './syncing';
import { useTask } from './useTask';

const WORDS = {
  about: t(
    '把这个存档位同步到你自己的服务器：underworld serve --sync-dir，或者 WebDAV。不同步也照样能玩。',
    'Keep this slot in step with a server of your own: underworld serve --sync-dir, or WebDAV. The game does not need it.',
  ),
  url: t('文件地址', 'Address of the file'),
  user: t('用户名（仅 WebDAV）', 'User name (WebDAV only)'),
  secret: t('密钥或密码', 'Secret or password'),
  connect: t('连接', 'Connect'),
  signUp: t('新建账户', 'New account'),
  linked: t('已连接', 'Connected'),
  busy: t('正在同步…', 'Syncing…'),
  waiting: t('正在等服务器回应…', 'Waiting for the server…'),
  failing: t('同步不成功', 'Not syncing'),
  untried: t('尚未同步', 'Not synced yet'),
  paused: t('同步已暂停', 'Sync is paused'),
  undecided: t(
    '两边的游戏对不上。选定留哪一份之前，不会上传，也不会下载。',
    'The two sides disagree. Nothing is sent or fetched until you choose between them.',
  ),
  choose: t('现在选', 'Choose now'),
  lastSync: t('上次同步：{when}', 'Last synced {when}'),
  now: t('立即同步', 'Sync now'),
  showSecret: t('在另一台设备上使用', 'Use it on another device'),
  enterThere: t(
    '在那边填入同样的地址和这个密钥。密钥丢了无法找回。',
    'Enter the same address there, with this secret. A lost secret cannot be recovered.',
  ),
  copy: t('复制', 'Copy'),
  careless: t(
    '这台服务器不理会条件写入：两台设备同时同步时，后到的会盖掉先到的。请一次只用一台。',
    'This server ignores conditional writes: if two devices sync at the same moment, one overwrites the other. Use one at a time.',
  ),
  inClear: t(
    '这是 http:// 地址：同一网络里的人看得到密钥。',
    'This address is plain http://, so others on the network can see the secret.',
  ),
};

type Task = ReturnType<typeof useTask>;

function Form({ task }: { task: Task }): JSX.Element {
  const [address, setAddress] = useState<Address>({
    url: new URL('sync/save', location.href).href,
    user: '',
    secret: '',
  });
  const field = (key: keyof Address, label: Text, type: 'url' | 'text' | 'password'): JSX.Element => (
    <label class="saves-field">
      {say(label)}
      <input
        {...({ type } as { type: 'text' })}
        autocomplete="off"
        autocapitalize="off"
        value={address[key]}
        onInput={({ currentTarget: { value } }) => setAddress((old) => ({ ...old, [key]: value }))}
      />
    </label>
  );
  const url = address.url.trim();
  // An address that does not work is not kept, so the form stays to be corrected.
  const connect = async (): Promise<string | undefined> => {
    await sync.connect({ ...address, url });
    return syncNow().catch(async (error: unknown) => {
      await sync.disconnect();
      throw error;
    });
  };
  const create = async (): Promise<string | undefined> => {
    await sync.connect({ url, user: '', secret: await signUp(url) });
    return syncNow();
  };
  return (
    <>
      <small class="muted">{say(WORDS.about)}</small>
      {field('url', WORDS.url, 'url')}
      {field('user', WORDS.user, 'text')}
      {field('secret', WORDS.secret, 'password')}
      {isInClear(url) && <small class="muted">{say(WORDS.inClear)}</small>}
      <div class="row">
        <Button look="red" onPress={() => task.run(connect)}>
          {say(WORDS.connect)}
        </Button>
        <Button onPress={() => task.run(create)}>{say(WORDS.signUp)}</Button>
      </div>
    </>
  );
}

/** "Connected" only while the two sides are being kept in step. */
function stateOf({ agreed }: Link): Text {
  if (sync.isBusy.value) return WORDS.busy;
  if (sync.fault.value !== null) return WORDS.failing;
  if (sync.isPutOff.value) return WORDS.paused;
  return agreed ? WORDS.linked : WORDS.untried;
}

function Linked({ link, task }: { link: Link; task: Task }): JSX.Element {
  const { address, agreed, honoursConditions } = link;
  return (
    <Card title={say(stateOf(link))}>
      <small class="saves-outcome">{address.url}</small>
      {agreed && <small class="muted">{say(WORDS.lastSync, { when: dateTime(agreed.at) })}</small>}
      {sync.isPutOff.value && <p class="bad">{say(WORDS.undecided)}</p>}
      {honoursConditions === false && (
        <p class="bad" role="alert">
          {say(WORDS.careless)}
        </p>
      )}
      {sync.fault.value !== null && !task.hasFailed && <p class="bad">{whyOf(sync.fault.value)}</p>}
      <div class="row">
        <Button look="red" onPress={() => task.run(syncNow)}>
          {say(sync.isPutOff.value ? WORDS.choose : WORDS.now)}
        </Button>
        <Button ask={askToDisconnect()} onPress={() => void sync.disconnect().then(task.clear)}>
          {say(DISCONNECT)}
        </Button>
      </div>
      {address.user === '' && address.secret !== '' && (
        <details>
          <summary>{say(WORDS.showSecret)}</summary>
          <small class="muted">{say(WORDS.enterThere)}</small>
          <div class="saves-line">
            <input
              class="saves-code"
              readOnly
              aria-label={say(WORDS.secret)}
              value={address.secret}
              onFocus={(event) => event.currentTarget.select()}
            />
            <Button small onPress={() => void copyText(address.secret)}>
              {say(WORDS.copy)}
            </Button>
          </div>
        </details>
      )}
    </Card>
  );
}

export function SyncTab(): JSX.Element {
  const task = useTask();
  useEffect(() => void sync.load(), []);
  const link = sync.link.value;
  // How the last press went is old news once another sync has begun.
  useEffect(() => void (sync.isBusy.value && !task.isBusy && task.clear()), [sync.isBusy.value]);
  return (
    <>
      {link && <Linked link={link} task={task} />}
      <div class="stack" hidden={link !== null}>
        <Form task={task} />
      </div>
      {(task.isBusy || sync.isBusy.value) && (
        <p class="muted" role="status">
          {say(WORDS.waiting)}
        </p>
      )}
      {task.outcome}
    </>
  );
}
