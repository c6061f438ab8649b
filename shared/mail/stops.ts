export const STOPS = ['bounce', 'complaint', 'unsubscribed'] as const;
/** Why no mail goes to an address. */
export type Stop = (typeof STOPS)[number];

export function stopInWords(reason: string | undefined): string {
  if (reason === 'bounce')
    return 'Your mail has stopped, as your mail server says that your address does not exist. To resume, give another address under Settings, or save your mail choice again.';
  if (reason === 'complaint')
    return 'Your mail has stopped, as one of our mails was reported as spam. To resume, save your mail choice again under Settings.';
  return 'Your mail is turned off. To resume, choose mail at once or once a day under Settings.';
}
