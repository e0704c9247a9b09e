import { color, font, radius } from '@pulso/shared/ui';
import { useEffect, type ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { styled } from 'styled-components';
import { useText } from '../../text';

const Veil = styled.div`
  position: fixed;
  z-index: 90;
  inset: 0.75rem;
  display: grid;
  place-items: center;
  border: 3px dashed ${color.ink};
  border-radius: ${radius.large};
  background: color-mix(in srgb, ${color.highlight} 80%, transparent);
  font: 700 2rem ${font.display};
  pointer-events: none;
`;

interface Props {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** Takes files and folders dropped anywhere on the page, and files pasted while it is open. */
export function DropTarget({ onFiles, children }: Props) {
  const t = useText();
  const { getRootProps, isDragActive } = useDropzone({
    noClick: true,
    noKeyboard: true,
    noPaste: true,
    onDrop: (files) => files.length > 0 && onFiles(files),
  });
  useEffect(() => {
    function receive(event: ClipboardEvent): void {
      const { files = [], types = [] } = event.clipboardData ?? {};
      // Text copied from a document brings a picture of itself along.
      const isTyping = types.includes('text/plain') && (event.target as Element).matches?.('input, textarea');
      if (files.length === 0 || isTyping) return;
      event.preventDefault();
      onFiles([...files]);
    }
    document.addEventListener('paste', receive);
    return () => document.removeEventListener('paste', receive);
  }, [onFiles]);
  return (
    <div {...getRootProps()}>
      {children}
      {isDragActive && <Veil>{t('upload.dropHere')}</Veil>}
    </div>
  );
}
