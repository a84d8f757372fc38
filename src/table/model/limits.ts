export const MAX_NAME = 40;
export const MAX_TITLE = 120;
export const MAX_CHAT = 1000;
export const MAX_SEED = 2000;
export const MAX_MEMBERS = 24;
/** For one guest, in any hour. */
export const MAX_WRONG_CODES = 5;
/** People asking one host to let them back in. */
export const MAX_CLAIMS = 24;
export const MAX_MESSAGE_BYTES = 512 * 1024;
/** Not counting its pictures, which have a limit of their own. */
export const MAX_RECORD_BYTES = 32 * 1024 * 1024;
/** Of a game's entries. Its record has room to spare for the state, the pack and the computer's last replies. */
export const MAX_HISTORY_BYTES = 28 * 1024 * 1024;
