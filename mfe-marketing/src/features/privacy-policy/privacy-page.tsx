import { addressLine, phoneLabel, useContent, useFormat } from '@pulso/shared';
import { Button, ButtonLink, color, media, radius, Row, size, Stack } from '@pulso/shared/ui';
import { ArrowLeft, House } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { PageOpening } from '../../sections/page-opening';
import { Split } from '../../sections/split';
import { useText } from '../../text';
import { clauses, effectiveDay } from './clauses';
import { Passage, PolicyClause } from './policy-clause';

const Body = styled(Split)`
  padding-bottom: clamp(3.5rem, 8vw, 7.5rem);

  address {
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    font-style: normal;
    overflow-wrap: anywhere;
  }
`;

const Contents = styled.nav`
  padding: 1.25rem 1.5rem;
  border-radius: ${radius.medium};
  background: ${color.shade};

  a {
    display: block;
    padding-block: 0.45rem;
    font-weight: 600;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  ${media.desktop} {
    position: sticky;
    top: calc(${size.header} + 1.5rem);
  }
`;

/** Adds nothing to the history, so that Go Back still leaves the policy. */
function jump(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  location.replace(event.currentTarget.href);
}

export default function PrivacyPage() {
  const t = useText();
  const format = useFormat();
  const navigate = useNavigate();
  const { business, wording } = useContent();
  // A tab opened on this page has nowhere to go back to.
  const goBack = () => (history.length > 1 ? navigate(-1) : navigate('/'));
  return (
    <>
      <PageOpening
        eyebrow={t('privacy.effective', { day: format.day(effectiveDay(wording), { dateStyle: 'long' }) })}
        heading={t('privacy.title')}
        lead={t('privacy.lead', { name: business.name })}
      />
      <Body $ratio={[3, 7]} $align="start">
        <Contents aria-label={t('privacy.contents')}>
          {clauses.map(({ name }) => (
            <a key={name} href={`#${name}`} onClick={jump}>
              {t(`privacy.clauses.${name}.heading`)}
            </a>
          ))}
          <a href="#contact" onClick={jump}>
            {t('privacy.contact')}
          </a>
        </Contents>
        <Stack $gap={2}>
          {clauses.map((clause) => (
            <PolicyClause key={clause.name} clause={clause} />
          ))}
          <Passage as="section" id="contact">
            <h2>{t('privacy.contact')}</h2>
            <address>
              <strong>{business.name}</strong>
              {addressLine(business)}
              <a href={`mailto:${business.email}`}>{business.email}</a>
              <a href={`tel:${business.phone}`}>{phoneLabel(business.phone)}</a>
            </address>
          </Passage>
          <Row>
            <Button $variant="outline" $large onClick={() => void goBack()}>
              <ArrowLeft />
              {t('privacy.back')}
            </Button>
            <ButtonLink to="/" $large>
              <House />
              {t('privacy.home')}
            </ButtonLink>
          </Row>
        </Stack>
      </Body>
    </>
  );
}
