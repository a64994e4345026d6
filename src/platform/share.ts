/** Hands text to the share sheet, or else to the clipboard, and says which took it. */
export async function shareText(
  text: string,
  copyOnly = false,
): Promise<'shared' | 'copied' | 'failed'> {
  if (!copyOnly && (await offerToShare({ text }))) return 'shared';
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Whether the share sheet opened. A player who then closes it wants nothing else instead. */
export async function offerToShare(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof Error && error.name === 'AbortError';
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
