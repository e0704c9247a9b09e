import { styled } from 'styled-components';
import { useContent } from '../providers/services';

const Cover = styled.img`
  width: 100%;
  height: 100%;
  object-fit: cover;
`;

interface Props {
  slot: string;
  /** How wide it is shown, as in `<img sizes>`. */
  sizes?: string;
  /** For the page's largest picture above the fold, and no other. */
  isHero?: boolean;
  /** When the words beside it already say what it shows. */
  isDecorative?: boolean;
  className?: string;
}

/** Fills its parent, which must have a size, with a slot's picture cropped around its focal point. */
export function Picture({ slot, sizes = '100vw', isHero, isDecorative, className }: Props) {
  const picture = useContent().pictures[slot];
  if (!picture) return null;
  return (
    <Cover
      className={className}
      loading={isHero ? 'eager' : 'lazy'}
      fetchPriority={isHero ? 'high' : undefined}
      sizes={picture.srcSet && sizes}
      srcSet={picture.srcSet}
      src={picture.src}
      alt={isDecorative ? '' : picture.alt}
      style={picture.focus ? { objectPosition: picture.focus } : undefined}
    />
  );
}
