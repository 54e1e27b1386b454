export const STORY_COMMANDS = [];
