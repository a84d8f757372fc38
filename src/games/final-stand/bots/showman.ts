export const showmanship = (..._: unknown[]): null => null;
