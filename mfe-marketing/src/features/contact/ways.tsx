import { addressLine, directionsUrl, phoneLabel, useContent } from '@pulso/shared';
import { ButtonAnchor, color, Eyebrow, font, Row, size, useKitText, VisuallyHidden } from '@pulso/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import { styled } from 'styled-components';
import { useText } from './text';

const List = styled.dl`
  > div {
    padding-block: 1.5rem;
    border-top: 1px solid ${color.line};
  }
  dd + dd {
    margin-top: 1rem;
  }
`;

const Large = styled.dd`
  margin-top: 0.4rem;
  font: 700 clamp(1.5rem, 1.2rem + 1.2vw, 2.25rem) / 1.15 ${font.display};
  letter-spacing: -0.02em;
  overflow-wrap: anywhere;

  a {
    display: inline-flex;
    align-items: center;
    min-height: ${size.target};
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }
`;

const Profiles = styled(Row)`
  margin-top: 0.75rem;
`;

export function Ways() {
  const t = useText();
  const kit = useKitText();
  const { business, brand } = useContent();
  return (
    <List>
      <div>
        <Eyebrow as="dt">{t('ways.visit')}</Eyebrow>
        <Large>{addressLine(business)}</Large>
        <dd>
          <ButtonAnchor $variant="ink" href={directionsUrl(business)} target="_blank" rel="noopener noreferrer">
            {t('ways.directions')} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
            <ArrowUpRight />
          </ButtonAnchor>
        </dd>
      </div>
      <div>
        <Eyebrow as="dt">{t('ways.call')}</Eyebrow>
        <Large>
          <a href={`tel:${business.phone}`}>{phoneLabel(business.phone)}</a>
        </Large>
      </div>
      <div>
        <Eyebrow as="dt">{t('ways.email')}</Eyebrow>
        <Large>
          <a href={`mailto:${business.email}`}>{business.email}</a>
        </Large>
      </div>
      {brand.links.length > 0 && (
        <div>
          <Eyebrow as="dt">{t('ways.follow')}</Eyebrow>
          <Profiles as="dd" $gap={0.5}>
            {brand.links.map(({ name, url }) => (
              <ButtonAnchor key={name} $variant="outline" href={url} target="_blank" rel="noopener noreferrer">
                {name} <VisuallyHidden>{kit('newTab')}</VisuallyHidden>
                <ArrowUpRight />
              </ButtonAnchor>
            ))}
          </Profiles>
        </div>
      )}
    </List>
  );
}
