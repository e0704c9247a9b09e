import { useContent } from '@pulso/shared';
import { color, radius } from '@pulso/shared/ui';
import { Image } from 'lucide-react';
import { styled } from 'styled-components';
import { useSlot } from './api';

const Frame = styled.div<{ $width?: number; $isWhole: boolean }>`
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: ${({ $width }) => ($width ? `${$width}rem` : '100%')};
  aspect-ratio: ${({ $width }) => ($width ? '1' : '3 / 2')};
  overflow: hidden;
  border-radius: ${radius.small};
  background: ${color.shade};
  color: ${color.inkSoft};

  :is(img, video) {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: ${({ $isWhole }) => ($isWhole ? 'contain' : 'cover')};
  }
`;

/** A square of `width` rem, or as wide as its parent. The art of a hidden drink or coach is not published, so it has an icon. */
export function SlotPreview({ slot, width }: { slot: string; width?: number }) {
  const stored = useSlot(slot);
  const live = useContent().pictures[slot];
  const shown = stored?.file ?? (live?.isArt ? live : undefined);
  const isVideo = stored?.kind === 'video';
  return (
    <Frame $width={width} $isWhole={slot === 'logo' || (!width && !stored?.file && stored?.name !== null)}>
      {!shown && <Image />}
      {shown && isVideo && <video src={`${shown.src}#t=0.1`} preload="metadata" muted playsInline aria-hidden />}
      {shown && !isVideo && <img src={shown.src} alt="" loading="lazy" style={{ objectPosition: shown.focus }} />}
    </Frame>
  );
}
