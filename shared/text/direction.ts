/**
 * Text without the marks that embed, override or isolate a direction of writing. One in a name would reverse the words
 * of ours that follow it. Hebrew and Arabic read rightly without them.
 */
export function withoutOverrides(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}
