import { useContent } from '@pulso/shared';
import { Clapperboard, Palette } from 'lucide-react';
import { Frame, Thumbnail } from '../../library/thumbnail';
import type { Slot } from './api';

/** What a slot shows now. Its art is known only while the published site shows it. */
export function SlotPicture({ slot }: { slot: Slot }) {
  const published = useContent().pictures[slot.slot];
  if (slot.file) return <Thumbnail file={slot.file} />;
  if (slot.kind === 'video')
    return (
      <Frame>
        <Clapperboard />
      </Frame>
    );
  return (
    <Frame>
      {published?.isArt ? <img loading="lazy" src={published.src} alt="" draggable={false} /> : <Palette />}
    </Frame>
  );
}
