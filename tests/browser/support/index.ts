export { expect } from '@playwright/test';
export { test } from './watched';
export { openGame, pressPrimary, primary, SAVE_KEY } from './page';
