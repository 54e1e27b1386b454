import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Text } from '../../data/text';
import type { View } from '../../game';

export interface PanelProps {
  /** What it was opened at: a building, a tab, a page. */
  subject?: string;
}

/** A side panel and its tab. The shell draws the paper, the title and the close button. */
export interface PanelDef {
  id: string;
  /** Two Chinese characters, and one short English word. */
  name: Text;
  /** Tabs run from the lowest to the highest. */
  order: number;
  /** The letter that opens it. */
  key: string;
  /** Whether the tab has been earned. Without it, the tab is always there. */
  shown?: View<boolean>;
  /** How many things inside want the player. */
  badge?: View<number>;
  /** Opened from the menu instead of a tab. */
  inMenu?: boolean;
  wide?: boolean;
  Body: ComponentType<PanelProps>;
}

/** What one folder of `ui` adds to the page. */
export interface Feature {
  panels?: readonly PanelDef[];
  /** At the top left, above the cargo. */
  Goal?: ComponentType;
  /** At the top right, under the resources. */
  Strip?: ComponentType;
  /** Mounted throughout play: scenes, celebrations, listeners. What is no dialog goes among the notices. */
  Overlay?: ComponentType;
}

export const panel = signal<({ id: string } & PanelProps) | null>(null);

export function openPanel(id: string, subject?: string): void {
  panel.value = { id, subject };
}

export function closePanel(): void {
  panel.value = null;
}
