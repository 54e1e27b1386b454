import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  pages: { watch: lazy(() => import('./Watch').then((module) => module.Watch)) },
};
