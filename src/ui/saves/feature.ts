import { t } from '../../data/text';
import type { Feature } from '../kit';
import { SavesPanel } from '.';
import { Warning } from './Warning';

export const feature: Feature = {
  panels: [{ id: 'saves', name: t('存档', 'Saves'), order: 90, key: 'v', inMenu: true, Body: SavesPanel }],
  Overlay: Warning,
};
