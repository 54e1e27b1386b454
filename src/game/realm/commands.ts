export const REALM_COMMANDS = [];
