import { defineRemote } from '@pulso/shared';
import { bookingsText } from '@pulso/shared/forms';
import { deskText } from './features/desk/text';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, bookingsText, deskText], routes, fragments });
