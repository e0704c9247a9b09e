import { addressIn, languageNames, otherLanguage, useServices } from '@pulso/shared';
import { ButtonAnchor, media } from '@pulso/shared/ui';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';

const Switch = styled(ButtonAnchor)`
  flex: none;
  padding-inline: 0.5rem;

  ${media.tablet} {
    padding-inline: 0.9rem;
  }
`;

/** A real link, so it works before scripts load. After, it changes language in place. */
export function LanguageSwitch() {
  const { language, changeLanguage } = useServices();
  const { pathname, search, hash } = useLocation();
  const other = otherLanguage(language);
  return (
    <Switch
      $variant="quiet"
      href={addressIn(other, pathname + search + hash)}
      lang={other}
      hrefLang={other}
      data-language={other}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        changeLanguage(other);
      }}
    >
      {languageNames[other]}
    </Switch>
  );
}
