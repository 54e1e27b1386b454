export { openWorkbench } from './opening';
