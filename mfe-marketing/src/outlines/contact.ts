import { messagesOf, named, names, section } from '@pulso/shared/outline';
import { contactText } from '../features/contact/text';

const message = messagesOf(contactText);

export const contact = [
  section(names.top, [message('heading', names.headline), message('lead', names.lead)]),
  section(named('The form', 'El formulario'), [
    message('form.heading', names.heading),
    message('form.kept', named('Note on privacy', 'Nota de privacidad')),
  ]),
  section(named('Hours', 'Horario'), [message('hours.heading', names.heading)]),
  section(names.search, [message('description', names.searchDescription)]),
];
