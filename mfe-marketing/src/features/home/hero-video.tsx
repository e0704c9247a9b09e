import { useContent } from '@pulso/shared';
import { IconButton } from '@pulso/shared/ui';
import { Pause, Play } from 'lucide-react';
import { useRef, useState } from 'react';
import { styled } from 'styled-components';
import { useText } from '../../text';
import { useMotionWelcome } from './use-motion-welcome';

const Control = styled(IconButton)`
  position: absolute;
  right: 1rem;
  bottom: 1rem;

  /* The ring must show on any frame of any video. */
  &:focus-visible {
    box-shadow: 0 0 0 7px #000;
  }
`;

function Player({ src }: { src: string }) {
  const t = useText();
  const video = useRef<HTMLVideoElement>(null);
  // A phone that is saving power refuses to autoplay, so the button follows the video and not our wish.
  const [state, setState] = useState<'paused' | 'playing' | 'unplayable'>('paused');
  if (state === 'unplayable') return null;
  const isPlaying = state === 'playing';
  const toggle = () => (isPlaying ? video.current?.pause() : video.current?.play().catch(() => setState('paused')));
  return (
    <>
      <video
        ref={video}
        src={src}
        autoPlay
        muted
        loop
        playsInline
        aria-hidden
        onPlay={() => setState('playing')}
        onPause={() => setState('paused')}
        onError={() => setState('unplayable')}
      />
      <Control $variant="light" aria-label={t(isPlaying ? 'home.hero.pause' : 'home.hero.play')} onClick={toggle}>
        {isPlaying ? <Pause /> : <Play />}
      </Control>
    </>
  );
}

/** Lies over the hero's picture, which shows through until the first frame arrives. */
export function HeroVideo() {
  const { 'home-hero': poster, 'home-video': video } = useContent().pictures;
  const isMotionWelcome = useMotionWelcome();
  const wouldHideOwnersPhoto = video?.isArt && poster?.isArt === false;
  return video && isMotionWelcome && !wouldHideOwnersPhoto ? <Player key={video.src} src={video.src} /> : null;
}
