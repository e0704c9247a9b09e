import { useLanguage } from '@pulso/shared';
import { color } from '@pulso/shared/ui';
import { File, FileText, Image, Video } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { altTextOf, kindOf, type Linked, type StoredFile } from './media-file';

const icons = { image: Image, video: Video, other: FileText, unknown: File };

/** The checks show where a picture is transparent. */
export const checkered = `repeating-conic-gradient(${color.shade} 0 25%, ${color.ground} 0 50%) 0 0 / 16px 16px`;

export const Frame = styled.span`
  position: relative;
  display: grid;
  place-items: center;
  overflow: hidden;
  background: ${color.shade};
  color: ${color.inkSoft};

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    background: ${checkered};
    object-fit: cover;
  }
  > svg {
    width: clamp(1.4rem, 26%, 3rem);
    height: auto;
  }
`;

interface Props {
  file: Linked<StoredFile>;
  className?: string;
}

export function Thumbnail({ file, className }: Props) {
  const language = useLanguage();
  const [broken, setBroken] = useState<string>();
  const { thumbnail, sharpThumbnail } = file.links;
  const Icon = icons[kindOf(file)];
  return (
    <Frame className={className}>
      {thumbnail && thumbnail !== broken ? (
        <img
          loading="lazy"
          decoding="async"
          srcSet={sharpThumbnail && `${sharpThumbnail} 2x`}
          src={thumbnail}
          alt={altTextOf(file, language)}
          draggable={false}
          style={{ objectPosition: `${file.focal_x}% ${file.focal_y}%` }}
          onError={() => setBroken(thumbnail)}
        />
      ) : (
        <Icon strokeWidth={1.4} />
      )}
    </Frame>
  );
}
