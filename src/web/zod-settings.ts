// Zod would try to compile its checks, which the content security policy forbids and reports. Setting this through
// its global keeps the library itself out of the first download.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
