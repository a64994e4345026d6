import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Actions, Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/fields';
import * as icons from '../../ui/icons';

interface EraseDialogProps {
  readonly isBusy: boolean;
  readonly onExport: () => void;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  /** How the export went. */
  readonly children: ComponentChildren;
}

/** Erasing takes a switch and then a button, which no run of taps on one spot can both reach. */
export function EraseDialog(props: EraseDialogProps): JSX.Element {
  const isSure = useSignal(false);
  return (
    <Dialog title={t`Erase everything?`} onClose={props.onClose}>
      <p>{t`Every game, star, streak and setting on this device will be gone for good.`}</p>
      <Button label={t`Export first`} icon={icons.download} onClick={props.onExport} />
      {props.children}
      <Switch label={t`Yes, I am sure`} value={isSure} />
      <Actions>
        <Button label={t`Cancel`} look="primary" onClick={props.onClose} />
        <Button
          label={t`Erase`}
          look="danger"
          disabled={props.isBusy || !isSure.value}
          onClick={props.onConfirm}
        />
      </Actions>
    </Dialog>
  );
}
