import type { Need } from '../../needs';
import type { Text } from '../../text';

export interface Page {
  title: Text;
  text: Text;
  /** The page is blank until this holds. Without it, the page is there from the start. */
  met?: Need;
}

export const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;
