export type Sharing = 'shared' | 'cancelled' | 'refused';

/** Opens the share sheet. A player who closes it wants nothing else instead. */
export async function offerToShare(data: ShareData): Promise<Sharing> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // The second of these means that the sheet is open already, after a double tap.
    const wasOpen = error instanceof Error && /^(Abort|InvalidState)Error$/.test(error.name);
    return wasOpen ? 'cancelled' : 'refused';
  }
}

/** Hands text to the share sheet, or else to the clipboard, and says which took it. */
export async function shareText(
  text: string,
  copyOnly = false,
): Promise<'shared' | 'copied' | 'failed'> {
  if (!copyOnly && (await offerToShare({ text })) !== 'refused') return 'shared';
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Copies text that is still being made. Safari lets a page copy only during the tap itself. */
export async function copyWhenReady(text: Promise<string>): Promise<boolean> {
  try {
    const content = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': content })]);
    return true;
  } catch {
    return (await shareText(await text, true)) === 'copied';
  }
}

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
