import { languageNames, languages, otherLanguage, PLACEHOLDER, useContent, useLanguage } from '@pulso/shared';
import { Form } from '@pulso/shared/forms';
import { Choices, Dialog, Muted, Stack } from '@pulso/shared/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useSignWaiver } from '../api';
import type { Attendee, DeskDay } from '../desk';
import { deskText, useText } from '../text';
import { originalTerms } from './original-terms';

// These follow the signer's language, and a locale file follows the page's.
const forSigner = {
  en: {
    self: (name: string) => `I, ${name}, agree to the following:`,
    guardian: (guardian: string, child: string) =>
      `I, ${guardian}, as the parent or guardian of ${child}, agree to the following on their behalf:`,
    accept: 'I have read and accept the waiver',
  },
  es: {
    self: (name: string) => `Yo, ${name}, acepto lo siguiente:`,
    guardian: (guardian: string, child: string) =>
      `Yo, ${guardian}, como madre, padre o tutor de ${child}, acepto lo siguiente en su nombre:`,
    accept: 'Leí y acepto la exención de responsabilidad',
  },
};

const Terms = styled(Stack)`
  font-size: 1.0625rem;
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

interface Props {
  classId: string;
  person: Attendee;
  ownTerms: DeskDay['waiverTerms'];
  onSigned: () => void;
  onClose: () => void;
}

export function WaiverDialog({ classId, person, ownTerms, onSigned, onClose }: Props) {
  const t = useText();
  const business = useContent().business.name;
  const pageLanguage = useLanguage();
  const [language, setLanguage] = useState(person.language ?? pageLanguage);
  const signing = useSignWaiver();
  const { id, name, guardianName } = person;
  const words = forSigner[language];
  const terms = ownTerms ?? originalTerms;
  const written = terms[language].trim() ? language : otherLanguage(language);

  async function sign(): Promise<void> {
    await signing.mutateAsync({ class_id: classId, member_id: id, seen_terms: ownTerms });
    onSigned();
  }

  return (
    <Dialog title={t('waiver.title', { name })} width={40} onClose={onClose}>
      <Muted>{t('waiver.handOver', { name: guardianName ?? name })}</Muted>
      <Choices
        label={t('person.language')}
        options={languages.map((value) => ({ value, label: languageNames[value] }))}
        value={language}
        onChange={setLanguage}
      />
      <Form
        text={deskText}
        write={signing}
        placing="wide"
        submitLabel={<span lang={language}>{words.accept}</span>}
        onSubmit={sign}
      >
        <Terms $gap={0.5}>
          <strong lang={language}>{guardianName ? words.guardian(guardianName, name) : words.self(name)}</strong>
          <p lang={written}>
            {terms[written].replace(PLACEHOLDER, (whole, fact) => (fact === 'business' ? business : whole))}
          </p>
        </Terms>
      </Form>
    </Dialog>
  );
}
