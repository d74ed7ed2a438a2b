/** Authors name these addresses in English, whatever the language of the page. */
export const LOGIN_ADDRESS = /(?<![a-z])(log|sign)[ _-]?(in|on)(?![a-z])/i;
export const LOGOUT_ADDRESS = /(?<![a-z])(log|sign)[ _-]?(out|off)(?![a-z])/i;
