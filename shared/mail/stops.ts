export const STOPS = ['bounce', 'complaint', 'unsubscribed'] as const;
/** Why no mail goes to an address. */
export type Stop = (typeof STOPS)[number];
