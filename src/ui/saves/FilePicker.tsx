import type { JSX } from 'preact';
import { t } from '../../data/text';
import { FileButton, say } from '../kit';
import { offerFile } from './incoming';

export function FilePicker(): JSX.Element {
  return <FileButton onFile={offerFile}>{say(t('导入文件', 'Import a file'))}</FileButton>;
}
