import { findProgram, type Program } from '../src/cli/programs';

export const FIREFOX: Program = {
  setting: 'UNDERWORLD_FIREFOX',
  names: ['firefox-esr', 'firefox'],
  places: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};

export const LIGHTTPD: Program = {
  setting: 'UNDERWORLD_LIGHTTPD',
  names: ['lighttpd'],
  places: ['/usr/sbin/lighttpd', '/usr/local/sbin/lighttpd', '/opt/homebrew/sbin/lighttpd'],
};

export const APACHE: Program = {
  setting: 'UNDERWORLD_APACHE',
  names: ['apache2', 'httpd'],
  places: ['/usr/sbin/apache2', '/usr/sbin/httpd', '/opt/homebrew/bin/httpd'],
};

export const WEBKIT_DRIVER: Program = {
  setting: 'UNDERWORLD_WEBKIT_DRIVER',
  names: ['WebKitWebDriver'],
  places: [],
};

/** The path of a program that a test cannot do without. */
export function requireProgram(program: Program): string {
  const path = findProgram(program);
  if (path) return path;
  throw new Error(`${program.names[0]} was not found: install it, or name it in ${program.setting}.`);
}
