export * from './belongings';
export * from './growth';
export * from './sheet';
export * from './skills';
