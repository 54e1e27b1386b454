import { fill, t, type Text } from '../../data/text';

/** How Chromium, Firefox, Safari and Vite each say that a file did not arrive. */
const NOT_FETCHED = /dynamically imported module|importing a module script|unable to preload/i;

const WHY = {
  unreachable: t('这一部分没能载入，请检查网络。', 'This part could not be loaded. Check the connection.'),
  missing: t(
    '网站连得上，却取不到这一部分的文件。游戏可能刚更新过，请重新载入。',
    'The site answers, but this part’s file did not arrive. The game may have been updated: reload it.',
  ),
  broken: t(
    '这一部分启动时出了错，可能是浏览器太旧：{error}',
    'This part failed as it started, perhaps because the browser is too old: {error}',
  ),
};

export function isHostUp(): Promise<boolean> {
  return fetch('./', { method: 'HEAD', cache: 'no-store' }).then(
    (response) => response.ok,
    () => false,
  );
}

/** Names the cause of an error that was thrown while code was being fetched and started. */
export async function whyNotLoaded(error: unknown): Promise<Text> {
  if (!NOT_FETCHED.test(String(error))) return fill(WHY.broken, { error: String(error) });
  return (await isHostUp()) ? WHY.missing : WHY.unreachable;
}
