import { useContent, useFormat } from '@pulso/shared';
import { Container, Display, Section } from '@pulso/shared/ui';
import { useText } from '../../text';

export default function MenuPage() {
  const t = useText();
  const format = useFormat();
  return (
    <Section>
      <Container>
        <Display>{t('title')}</Display>
        <ul>
          {useContent().drinks.map(({ slug, name, priceCents }) => (
            <li key={slug}>{`${name} ${format.money(priceCents)}`}</li>
          ))}
        </ul>
      </Container>
    </Section>
  );
}
