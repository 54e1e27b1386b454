import { t, type Text } from '../../data/text';
import { StoreError, type StoreFault } from '../../storage/stores';
import { say } from '../kit';

export const STORE_FAULTS: Record<StoreFault, Text> = {
  full: t('浏览器的存储空间已满。', 'The browser’s storage is full.'),
  denied: t('浏览器不允许本页使用存储。', 'The browser does not let this page use its storage.'),
  silent: t('浏览器的存储没有响应。', 'The browser’s storage is not answering.'),
  garbled: t('写入的内容读回来时变了样。', 'What was written did not read back the same.'),
};

/** Any error in the player's language, where it has one. */
export function whyOf(error: unknown): string {
  if (error instanceof StoreError) return say(STORE_FAULTS[error.fault]);
  const { text, message } = Object(error) as { text?: Text; message?: string };
  return text ? say(text) : (message ?? String(error));
}
