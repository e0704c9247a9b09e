import { defineRemote } from '@pulso/shared';
import { text } from './text';

export default defineRemote({
  text: [text],
  routes: [],
});
