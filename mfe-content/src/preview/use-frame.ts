import { useServices } from '@pulso/shared';
import type { PreviewedPage, ShowPreview } from '@pulso/shared/contract/preview';
import { useEffect, useState } from 'react';
import { allowMarks } from './marks';

interface Opened {
  page: Document;
  show: ShowPreview;
}

/** Starts the site in a frame and keeps it showing `previewed`. `page` is the frame's document, once it has started. */
export function useFrame(previewed: PreviewedPage | undefined, variables: Record<string, string> = {}) {
  const { openPreview } = useServices();
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const [opened, setOpened] = useState<Opened>();
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    if (!frame) return;
    openPreview?.(frame).then(
      (show) => {
        const page = frame.contentDocument;
        if (!page) return;
        allowMarks(page);
        setOpened({ page, show });
      },
      () => setHasFailed(true),
    );
  }, [frame, openPreview]);

  // As text, they are the same from one render to the next unless something in them has changed.
  const [wanted, style] = [JSON.stringify(previewed), JSON.stringify(variables)];
  useEffect(() => {
    if (wanted) opened?.show(JSON.parse(wanted) as PreviewedPage).catch(() => setHasFailed(true));
  }, [opened, wanted]);
  useEffect(() => {
    const root = opened?.page.documentElement;
    root?.removeAttribute('style');
    for (const [name, value] of Object.entries<string>(JSON.parse(style))) root?.style.setProperty(name, value);
  }, [opened, style]);

  return { setFrame, page: opened?.page, hasFailed: hasFailed || !openPreview };
}
