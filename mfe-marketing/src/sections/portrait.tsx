import type { Coach } from '@pulso/shared';
import { Picture, radius } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { Frame } from './frame';

const Arch = styled(Frame)`
  border-radius: 50% 50% ${radius.medium} ${radius.medium} / 45% 45% ${radius.medium} ${radius.medium};
`;

export function Portrait({ coach, isHero }: { coach: Coach; isHero?: boolean }) {
  return (
    <Arch $aspect="9 / 10">
      <Picture
        slot={`coach:${coach.slug}`}
        sizes={isHero ? '(min-width: 1024px) 44rem, 100vw' : '(min-width: 1024px) 28rem, 70vw'}
        isHero={isHero}
        isDecorative={!isHero}
      />
    </Arch>
  );
}
