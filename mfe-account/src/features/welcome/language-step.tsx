import { languageNames, languages, useServices } from '@pulso/shared';
import { Form, useFields } from '@pulso/shared/forms';
import { color, font, Grid, radius } from '@pulso/shared/ui';
import { useEffect } from 'react';
import { styled } from 'styled-components';
import { text, useText } from '../../text';
import { useChooseLanguage } from './api';

const Option = styled.label`
  display: flex;
  align-items: center;
  gap: 0.75rem;
  padding: 1.75rem 1.1rem;
  border: 1.5px solid ${color.edge};
  border-radius: ${radius.medium};
  background: ${color.paper};
  font: 700 1.375rem / 1 ${font.display};
  cursor: pointer;

  &:has(:checked) {
    border-color: ${color.ink};
    background: ${color.highlight};
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
    accent-color: ${color.ink};
  }
`;

export function LanguageStep({ onDone }: { onDone: () => void }) {
  const t = useText();
  const { language, changeLanguage } = useServices();
  const choose = useChooseLanguage();
  // The choice shows at once, while the other language's words are still on their way.
  const { bind, reset, sendWith } = useFields({ language }, { keptAs: false });
  const { value: picked, onChange: pick } = bind('language');
  useEffect(() => reset({ language }), [reset, language]);
  return (
    <Form
      text={text}
      placing="wide"
      {...sendWith((chosen) => choose.mutateAsync(chosen.language).then(onDone))}
      write={choose}
      submitLabel={t('welcome.continue')}
      failureTitle={t('welcome.failed')}
    >
      <Grid $min={9} role="radiogroup" aria-label={t('fields.language')}>
        {languages.map((each) => (
          <Option key={each} lang={each}>
            <input
              type="radio"
              name="language"
              checked={each === picked}
              onChange={() => {
                pick(each);
                changeLanguage(each);
              }}
            />
            {languageNames[each]}
          </Option>
        ))}
      </Grid>
    </Form>
  );
}
