import { useContent } from '@pulso/shared';
import { font, size } from '@pulso/shared/ui';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

const Home = styled(Link)`
  display: flex;
  align-items: center;
  gap: 0.6rem;
  min-width: 0;
  min-height: ${size.target};
  font: 800 clamp(1rem, 0.85rem + 0.7vw, 1.3125rem) / 1 ${font.display};
  letter-spacing: -0.03em;
  text-decoration: none;

  img {
    flex: none;
    width: 40px;
    height: 40px;
    object-fit: contain;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    padding-block: 0.1em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
`;

export function Brand() {
  const { business, pictures } = useContent();
  const { logo } = pictures;
  return (
    <Home to="/">
      {logo && (
        <img
          src={logo.src}
          srcSet={logo.srcSet}
          sizes={logo.srcSet && '40px'}
          alt=""
          width={40}
          height={40}
          loading="lazy"
        />
      )}
      <span>{business.name}</span>
    </Home>
  );
}
