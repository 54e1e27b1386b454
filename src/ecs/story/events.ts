export type StoryEvent = never;
