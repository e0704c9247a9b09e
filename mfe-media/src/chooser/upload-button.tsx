import { useOnScreen } from '@pulso/shared';
import { Failure } from '@pulso/shared/forms';
import { Button, Notice } from '@pulso/shared/ui';
import { Upload } from 'lucide-react';
import { useRef, useState, type ChangeEvent } from 'react';
import { kindOf, type StoredFile } from '../library/media-file';
import { text } from '../text';
import { sizeRefusal } from '../features/upload/prepare/limits';
import { useUploadFor } from './api';
import { chooserText } from './text';

interface Props {
  slot: string;
  kind: 'image' | 'video';
  onUploaded(file: StoredFile): void;
}

export function UploadButton({ slot, kind, onUploaded }: Props) {
  const t = chooserText.useText();
  const input = useRef<HTMLInputElement>(null);
  const isOnScreen = useOnScreen();
  const { mutateAsync, isPending } = useUploadFor();
  const [progress, setProgress] = useState<number>();
  const [trouble, setTrouble] = useState<{ error?: unknown; isWrongKind?: boolean }>({});

  async function upload(file: File): Promise<void> {
    const refusal = sizeRefusal(file.size);
    if (refusal) throw refusal;
    const watch = { signal: new AbortController().signal, onProgress: setProgress };
    const stored = await mutateAsync({ id: crypto.randomUUID(), file, slot, ...watch });
    if (kindOf(stored) !== kind) setTrouble({ isWrongKind: true });
    // Whoever closed the dialog meanwhile has the file in the library, and their page as it was.
    else if (isOnScreen()) onUploaded(stored);
  }

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
    setProgress(undefined);
    setTrouble({});
    if (file) upload(file).catch((error: unknown) => setTrouble({ error }));
  }

  const stage = progress === undefined ? t('preparing') : t('sending', { percent: Math.round(progress * 100) });
  return (
    <>
      <Button data-autofocus aria-disabled={isPending} onClick={() => isPending || input.current?.click()}>
        <Upload /> <span aria-live="polite">{isPending ? stage : t(`upload.${kind}`)}</span>
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={kind === 'video' ? 'video/*' : 'image/*,.heic,.heif'}
        onChange={take}
      />
      <Failure error={trouble.error} text={text} />
      {trouble.isWrongKind && (
        <Notice $tone="danger" role="alert">
          {t(`wrongKind.${kind}`)}
        </Notice>
      )}
    </>
  );
}
