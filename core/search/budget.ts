/** Thrown by a search that would need more memory than it may have. */
export class BudgetError extends Error {}
