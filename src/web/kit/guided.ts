import { createContext } from 'react';

/** True at a table where a lesson does the teaching: tips keep quiet, and no prompt points to an answer. */
export const Guided = createContext(false);
