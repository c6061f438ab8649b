/** Saves a file as it is, and anything else as JSON. */
export function saveAs(name: string, content: unknown): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([JSON.stringify(content)], { type: 'application/json' }),
  );
  link.download = name;
  link.click();
}
