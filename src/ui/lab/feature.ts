import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  pages: { lab: lazy(() => import('./Lab').then((module) => module.Lab)) },
};
