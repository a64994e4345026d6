import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../lib/refusal';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import fields from '../../../ui/fields.module.css';
import * as icons from '../../../ui/icons';
import { Page, Section } from '../../../ui/Page';
import { useEvent } from '../../../ui/useEvent';
import { checkFileSize, readBoard, type BoardRead } from '../../formats/read';
import styles from './Exchange.module.css';
import { ImportedBoard } from './ImportedBoard';

export function ImportScreen(): JSX.Element {
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<{ read?: BoardRead; fault?: string }>({});
  const picker = useRef<HTMLInputElement>(null);

  async function open(source: Blob, name = ''): Promise<void> {
    try {
      checkFileSize(source.size);
      setOutcome({ read: readBoard(new Uint8Array(await source.arrayBuffer())) });
    } catch (error) {
      // A folder, or a file that has gone since it was picked, fails with the browser's own words.
      const cause = error instanceof Refusal ? error.message : 'This could not be read as a file.';
      setOutcome({ fault: name ? `${name}: ${cause}` : cause });
    }
  }

  function enter(entered: string): void {
    setText(entered);
    if (entered.trim()) void open(new Blob([entered]));
    else setOutcome({});
  }

  function openFiles([file, another]: readonly File[]): void {
    if (!file) return;
    setText('');
    if (another) setOutcome({ fault: 'Only one file can be imported at a time.' });
    else void open(file, file.name);
  }

  function receive(event: Event, data: DataTransfer | null): void {
    if (!data) return;
    const isIntoText = event.target instanceof HTMLTextAreaElement;
    if (isIntoText && data.files.length === 0) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const received = data.getData('text/plain');
    if (received && (event.type === 'paste' || data.files.length === 0)) enter(received);
    else openFiles([...data.files]);
  }

  useEvent('dragover', (event) => event.preventDefault());
  useEvent('drop', (event) => receive(event, event.dataTransfer));
  useEvent('paste', (event) => receive(event, event.clipboardData));

  return (
    <Page title="Import a board">
      <Section title="Paste, choose or drop">
        <p>A Tatham game ID, an MBF file or its hex, a PTTACG link, or a grid of * and dots.</p>
        <textarea
          class={classes(fields.text, styles.text)}
          aria-label="Board to import"
          aria-invalid={Boolean(text && outcome.fault)}
          placeholder={'..*..\n.....\n*...*'}
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => enter(event.currentTarget.value)}
        />
        <Button
          label="Choose a file"
          icon={icons.download}
          onClick={() => picker.current?.click()}
        />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            openFiles([...(input.files ?? [])]);
            // Or else the same file, mended, could not be chosen again.
            input.value = '';
          }}
        />
        {outcome.fault && (
          <p class={fields.fault} role="alert">
            {outcome.fault}
          </p>
        )}
      </Section>
      {outcome.read && <ImportedBoard {...outcome.read} />}
    </Page>
  );
}
