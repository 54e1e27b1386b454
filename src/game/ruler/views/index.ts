export * from './belongings';
export * from './sheet';
export * from './skills';
