import { useContent } from '@pulso/shared';
import { Badge, color, Container, Eyebrow, font, media, Muted, Row, Section } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../text';

const Quotes = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2.25rem 4rem;
  margin-top: 1.5rem;

  ${media.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    row-gap: 3.5rem;
  }
`;

const Quote = styled.figure`
  display: flex;
  flex-direction: column;
  gap: 1.25rem;
  padding-top: 1.75rem;
  border-top: 1px solid ${color.line};
  font-size: clamp(1.125rem, 1rem + 0.5vw, 1.375rem);
  line-height: 1.45;

  &:first-child {
    grid-column: 1 / -1;
    padding: 0;
    border: 0;

    blockquote {
      max-width: 66rem;
      font: 700 clamp(1.75rem, 1rem + 3vw, 3.6rem) / 1.08 ${font.display};
      letter-spacing: -0.03em;
    }
  }
  blockquote::before,
  blockquote::after {
    content: '“';
    color: ${color.actionDeep};
  }
  blockquote::after {
    content: '”';
  }
  figcaption {
    font-size: 1rem;
  }
`;

export function Testimonials() {
  const t = useText();
  const { testimonials } = useContent();
  if (testimonials.length === 0) return null;
  return (
    <Section $ground="paper">
      <Container>
        <Eyebrow as="h2">{t('home.testimonials.heading')}</Eyebrow>
        <Quotes>
          {testimonials.map(({ id, quote, author, detail, isSample }) => (
            <Quote key={id}>
              <blockquote>{quote}</blockquote>
              <Row as="figcaption" $gap={0.6}>
                <strong>{author}</strong>
                {detail && <Muted as="span">{detail}</Muted>}
                {isSample && <Badge>{t('home.testimonials.sample')}</Badge>}
              </Row>
            </Quote>
          ))}
        </Quotes>
      </Container>
    </Section>
  );
}
