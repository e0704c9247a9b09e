import { useLanguage } from '@pulso/shared';
import { ButtonAnchor, color, EmptyState, radius } from '@pulso/shared/ui';
import { FileText, VideoOff } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { altTextOf, kindOf, type MediaFile } from '../../library/media-file';
import { checkered } from '../../library/thumbnail';
import { useText } from '../../text';

export const Stage = styled.div`
  display: grid;
  place-items: center;
  min-height: 10rem;
  overflow: hidden;
  border-radius: ${radius.small};
  background: ${color.shade};

  img,
  video {
    max-height: min(27rem, 55dvh);
  }
  img {
    background: ${checkered};
  }
  video,
  iframe {
    width: 100%;
    border: 0;
    background: ${color.ink};
  }
  iframe {
    height: min(32rem, 60dvh);
  }
`;

export function Preview({ file }: { file: MediaFile }) {
  const t = useText();
  const language = useLanguage();
  // A private link is renewed every few minutes, which must not restart a video or a PDF.
  const [{ original, preview }] = useState(file.links);
  const [cannotPlay, setCannotPlay] = useState(false);
  const kind = kindOf(file);
  const name = altTextOf(file, language);
  const shown =
    kind === 'image' ? (
      <img src={preview} alt={name} draggable={false} />
    ) : kind === 'video' && !cannotPlay ? (
      <video
        src={original}
        poster={preview}
        aria-label={name}
        controls
        playsInline
        preload="metadata"
        // With sound that it knows and a picture that it does not, a browser plays the sound and reports no error.
        onLoadedData={({ currentTarget }) => setCannotPlay(currentTarget.videoWidth === 0)}
        onError={() => setCannotPlay(true)}
      />
    ) : (
      file.file_type === 'application/pdf' &&
      navigator.pdfViewerEnabled && <iframe src={`${original}#navpanes=0`} title={file.file_name} />
    );
  if (shown) return <Stage>{shown}</Stage>;
  return (
    <EmptyState
      icon={cannotPlay ? <VideoOff /> : <FileText />}
      title={t('details.noPreview')}
      hint={t(cannotPlay ? 'details.cannotPlay' : 'details.openElsewhere')}
    >
      <ButtonAnchor $variant="outline" href={file.links.download}>
        {t('actions.download')}
      </ButtonAnchor>
    </EmptyState>
  );
}
