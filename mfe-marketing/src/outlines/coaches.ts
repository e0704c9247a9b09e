import { messagesOf, names, optional, section } from '@pulso/shared/outline';
import { text } from '../text';

const message = messagesOf(text);

export const coaches = [
  section(names.top, [
    message('coaches.title', names.pageTitle),
    message('coaches.heading', names.headline),
    message('coaches.lead', names.lead),
  ]),
  section(names.closing, [
    message('coaches.closing.heading', names.heading),
    message('coaches.closing.lead', names.body, optional),
  ]),
];
