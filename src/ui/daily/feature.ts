import { lazy, type Feature } from '../kit';

export const feature: Feature = {
  pages: { daily: lazy(() => import('./Daily').then((module) => module.Daily)) },
};
