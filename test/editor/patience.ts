/** How many milliseconds any one step may take. Long, because the machine may be busy; nothing waits for it to pass. */
export const PATIENCE = 90_000;
