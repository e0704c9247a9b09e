import { useContent, useFormat } from '@pulso/shared';
import { color, Container, Eyebrow, font, Heading, Lead, media, Section, Stack } from '@pulso/shared/ui';
import { styled } from 'styled-components';
import { useText } from '../../text';
import type { MenuSection } from './sections';
import { upgradesOf } from './upgrades-of';

const Split = styled(Container)`
  display: grid;
  gap: 2rem 5rem;

  ${media.desktop} {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
`;

const Upgrade = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0.5rem 1rem;
  padding-block: 1.5rem;
  border-top: 2px solid ${color.ink};

  &:last-child {
    padding-bottom: 0;
  }
  h3,
  strong {
    font: 700 clamp(1.6rem, 1.2rem + 1.8vw, 2.75rem) / 1.05 ${font.display};
    letter-spacing: -0.03em;
  }
  p {
    grid-column: 1 / -1;
    max-width: 34rem;
  }

  /* A long list is set smaller, so that it does not outweigh the menu. */
  ul:has(> :nth-child(4)) > & {
    gap: 0.15rem 1rem;
    padding-block: 0.85rem;

    :is(h3, strong) {
      font-size: clamp(1.25rem, 1.1rem + 0.7vw, 1.75rem);
    }
  }
`;

export function Upgrades({ sections }: { sections: MenuSection[] }) {
  const t = useText();
  const format = useFormat();
  const upgrades = upgradesOf(sections, useContent().choiceGroups);
  if (upgrades.length === 0) return null;
  const fitting = upgrades.map(({ fits }) => fits.join(' · '));
  const fitAlike = upgrades.length > 1 && new Set(fitting).size === 1;
  return (
    <Section $ground="highlight" aria-labelledby="upgrades_title">
      <Split>
        <Stack>
          {fitAlike && <Eyebrow>{fitting[0]}</Eyebrow>}
          <Heading id="upgrades_title">{t('upgrades.title')}</Heading>
          <Lead>{t('upgrades.lead')}</Lead>
        </Stack>
        <ul role="list">
          {upgrades.map(({ slug, name, description, priceCents }, place) => (
            <Upgrade key={slug}>
              <h3>{name}</h3>
              <strong>{`+${format.money(priceCents)}`}</strong>
              {description && <p>{description}</p>}
              {!fitAlike && <Eyebrow>{fitting[place]}</Eyebrow>}
            </Upgrade>
          ))}
        </ul>
      </Split>
    </Section>
  );
}
