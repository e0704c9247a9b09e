import { color, font, Muted, radius } from '@pulso/shared/ui';
import { ImagePlus } from 'lucide-react';
import { useId, type ChangeEvent } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../text';
import { LARGEST_FILE_MB } from './prepare/limits';

const Zone = styled.div`
  position: relative;
  display: grid;
  justify-items: center;
  gap: 0.35rem;
  padding: 1.75rem 1rem;
  border: 1.5px dashed ${color.edge};
  border-radius: ${radius.medium};
  background: ${color.ground};
  text-align: center;

  &:hover {
    background: ${color.shade};
  }
  &:has(:focus-visible) {
    outline: 3px solid ${color.ink};
    outline-offset: 2px;
  }
  > svg {
    box-sizing: content-box;
    padding: 0.8rem;
    border-radius: 50%;
    background: ${color.highlight};
  }
  label {
    font: 700 1.1875rem ${font.display};
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-size: 0;
    opacity: 0;
    cursor: pointer;
  }
`;

export function FilePicker({ onFiles }: { onFiles: (files: File[]) => void }) {
  const t = useText();
  const id = useId();
  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) onFiles([...target.files]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
  }
  return (
    <Zone>
      <ImagePlus />
      <label htmlFor={id}>{t('upload.choose')}</label>
      <Muted id={`${id}-hint`}>{t('upload.chooseHint', { limit: LARGEST_FILE_MB })}</Muted>
      <input
        id={id}
        type="file"
        multiple
        accept="image/*,video/*,.heic,.heif,.pdf,.doc,.docx"
        aria-describedby={`${id}-hint`}
        onChange={take}
      />
    </Zone>
  );
}
