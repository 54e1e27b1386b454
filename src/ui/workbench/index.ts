export { openWorkbench, pressWork } from './opening';
