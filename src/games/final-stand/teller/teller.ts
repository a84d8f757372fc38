export function tellStory(..._: unknown[]): never {
  throw new Error('The computer cannot tell a story yet.');
}
