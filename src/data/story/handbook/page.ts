import type { Need } from '../../needs';
import type { Text } from '../../text';

export interface Page {
  title: Text;
  text: Text;
  /** The page is blank until this holds, or all of these. Without it, the page is there from the start. */
  met?: Need | readonly Need[];
}

export const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;
