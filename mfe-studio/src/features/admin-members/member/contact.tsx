import { phoneLabel, useFormat, useToast } from '@pulso/shared';
import { useOutcomeToast } from '@pulso/shared/forms';
import { Button, Muted, Row } from '@pulso/shared/ui';
import { useState } from 'react';
import { ContactLinks } from '../../../studio/contact-links';
import { SectionCard } from '../../../studio/section-card';
import { useInvite, type Member } from '../api';
import { EditDialog } from '../details/edit-dialog';
import { MemberLink } from '../member-link';
import { membersText, useText } from '../text';
import { Facts } from './facts';

export function Contact({ member }: { member: Member }) {
  const t = useText();
  const format = useFormat();
  const [isEditing, setEditing] = useState(false);
  const { account, email, phone, birthday, language, guardian } = member;
  return (
    <SectionCard
      title={t('contact.title')}
      action={
        account === 'none' && (
          <Button $variant="outline" onClick={() => setEditing(true)}>
            {t('contact.edit')}
          </Button>
        )
      }
    >
      <Facts
        facts={[
          [t('fields.email'), email],
          [t('fields.phone'), phone && phoneLabel(phone)],
          [t('fields.birthday'), birthday && format.day(birthday)],
          [t('fields.language'), language && t(`languages.${language}`)],
        ]}
      />
      <ContactLinks name={member.name} phone={phone} isLabelled />
      {guardian && (
        <p>
          {t('fields.guardian')}: <MemberLink {...guardian} />
        </p>
      )}
      {account !== 'none' && <Muted>{t(`contact.${account}`)}</Muted>}
      {account === 'none' && !guardian && email && <Invite member={member} />}
      {isEditing && <EditDialog member={member} onClose={() => setEditing(false)} />}
    </SectionCard>
  );
}

function Invite({ member: { id, email } }: { member: Member }) {
  const t = useText();
  const toast = useToast();
  const report = useOutcomeToast(membersText);
  const inviting = useInvite(id);

  async function invite(): Promise<void> {
    const isNew = await inviting.mutateAsync();
    toast({ tone: 'success', title: t(isNew ? 'invite.done' : 'invite.already', { email }) });
  }

  return (
    <Row>
      <Button $variant="outline" onClick={() => void (inviting.isPending || report(invite()))}>
        {t('invite.action')}
      </Button>
    </Row>
  );
}
