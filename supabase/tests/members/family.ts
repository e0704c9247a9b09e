import { dayIn } from '../studio/studio';
import { ok } from '../support';

/** Of a child who is about eight, whatever the year. */
export const childDetails = async (first_name = 'Sofía') => ({
  first_name,
  last_name: 'Vega',
  birthday: await dayIn(-3000),
});

export const childrenOf = ({ client }) => ok(client.rpc('my_children'));

export const bookChild = ({ client }, child, class_id) =>
  ok(client.rpc('book_class', { class_id, member_id: child.id, accepts_waiver: true }));
