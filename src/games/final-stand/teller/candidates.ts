export const storyCandidates = (..._: unknown[]): never[] => [];
