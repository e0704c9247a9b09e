import { FileSpreadsheet } from 'lucide-react';
import { useRef, useState } from 'react';
import { styled } from 'styled-components';
import { Button, color, Muted, radius, Row } from '../ui';
import { sheetsText } from './text';

const Target = styled(Row)`
  padding: 1rem;
  border: 1.5px dashed ${color.edge};
  border-radius: ${radius.medium};
  overflow-wrap: anywhere;
`;

/** The browser's own file control speaks the browser's language, not the page's. */
export function FileDrop({ onFile }: { onFile: (file: File) => void }) {
  const t = sheetsText.useText();
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState<string>();

  function take(file?: File): void {
    if (!file) return;
    setName(file.name);
    onFile(file);
  }

  return (
    <Target
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer.files[0]);
      }}
    >
      <Button $variant="ink" data-autofocus onClick={() => input.current?.click()}>
        <FileSpreadsheet /> {t('choose')}
      </Button>
      <Muted>{name ?? t('drop')}</Muted>
      {/* Formats that cannot be read may be chosen too, so that the person learns how to convert them. */}
      <input
        ref={input}
        hidden
        type="file"
        aria-label={t('choose')}
        accept=".csv,.tsv,.txt,.xlsx,.xls,.numbers,.ods,text/csv"
        onChange={({ target }) => {
          take(target.files?.[0]);
          // Otherwise choosing the same file again, now mended, would be no change to the browser.
          target.value = '';
        }}
      />
    </Target>
  );
}
