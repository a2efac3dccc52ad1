export const EXIT = { done: 0, noRoute: 1, badInput: 2, fault: 3 } as const;
