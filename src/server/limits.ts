/** What the server will take. Each is well above what real play needs; docs/http.md lists them. */
export const LIMITS = {
  containersInRecord: 2_500_000,
  waitingForWorker: 8,
  requestsPerMinute: 6000,
  newGamesPerMinute: 120,
  returnsPerMinute: 30,
  socketMessagesPerSecond: 200,
  socketsPerAddress: 200,
} as const;
