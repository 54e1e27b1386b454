export const FLEET_COMMANDS = [];
