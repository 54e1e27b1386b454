// zod tries `eval` unless told not to, and a strict content policy reports that as a violation.
// It reads this global as it loads, so the first screen need not wait for zod in order to configure it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
