export function download(content: Blob, name: string): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // Some browsers read the address only after their "Save as" dialog closes.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
