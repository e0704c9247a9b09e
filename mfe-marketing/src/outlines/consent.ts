import { messagesOf, named, names, section, within } from '@pulso/shared/outline';
import { consentText } from '../features/consent/text';

const message = messagesOf(consentText);

// Each consent keeps its wording, business name included, in 2,000 characters.
const kept = { longest: 1500 };

const promises = [
  ['frequency', named('How often', 'Frecuencia')],
  ['stop', named('How to stop', 'Cómo cancelar')],
  ['help', named('How to get help', 'Cómo pedir ayuda')],
] as const;

const terms = [
  ['kept', named('What is kept', 'Qué se guarda')],
  ['private', named('Who sees it', 'Quién lo ve')],
  ['age', named('Who may sign up', 'Quién puede inscribirse')],
] as const;

export const consent = [
  section(names.top, [
    message('heading', names.headline),
    message('lead', names.lead),
    ...promises.flatMap(([key, name]) => [
      message(`promises.${key}.figure`, within(name, named('Large word', 'Palabra grande'))),
      message(`promises.${key}.words`, within(name, names.body)),
    ]),
  ]),
  section(named('What people agree to', 'Lo que la gente acepta'), [
    message('wording.email', named('Consent to email', 'Consentimiento para correos'), kept),
    message('wording.sms', named('Consent to texts', 'Consentimiento para mensajes de texto'), kept),
  ]),
  section(named('The small print', 'La letra pequeña'), [
    message('terms.heading', names.heading),
    ...terms.flatMap(([key, name]) => [
      message(`terms.${key}.heading`, within(name, names.title)),
      message(`terms.${key}.words`, within(name, names.body)),
    ]),
    message('terms.policy', names.link),
  ]),
  section(names.search, [message('title', names.searchTitle), message('description', names.searchDescription)]),
];
