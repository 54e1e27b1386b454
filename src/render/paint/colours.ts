export const INK = '#14121c';
export const PAPER = '#e9dcc0';
export const CINNABAR = '#c8372d';
export const JADE = '#5fd6bd';
export const GOLD = '#e0b04a';
export const LAMPLIGHT = '#ffb45a';
export const MIST = '#a9d2cc';
