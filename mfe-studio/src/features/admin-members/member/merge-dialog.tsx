import { phoneLabel, useFormat, useToast } from '@pulso/shared';
import { Form } from '@pulso/shared/forms';
import { Button, Card, Dialog, Eyebrow, Grid, Notice, QueryState, Row, Stack } from '@pulso/shared/ui';
import { useState } from 'react';
import { useMerge, useMergePreview, type MergePreview } from '../api';
import { MemberPicker } from '../member-picker';
import { AccountBadge, useStanding } from '../standing';
import { membersText, useText } from '../text';
import { Facts } from './facts';

interface Props {
  memberId: string;
  /** With none, the manager searches for it first. */
  otherId?: string;
  onClose: () => void;
}

export function MergeDialog({ memberId, otherId, onClose }: Props) {
  const t = useText();
  const [pickedId, setPickedId] = useState(otherId);
  return (
    <Dialog title={t('merge.title')} width={pickedId ? 50 : 34} onClose={onClose}>
      {pickedId ? (
        <Comparison memberId={memberId} otherId={pickedId} onClose={onClose} />
      ) : (
        <MemberPicker
          label={t('merge.find')}
          isOffered={({ id }) => id !== memberId}
          onPick={({ id }) => setPickedId(id)}
        />
      )}
    </Dialog>
  );
}

function Comparison({ memberId, otherId, onClose }: Required<Props>) {
  const t = useText();
  const toast = useToast();
  const [isSwapped, setSwapped] = useState(false);
  const query = useMergePreview(isSwapped ? otherId : memberId, isSwapped ? memberId : otherId);
  const merging = useMerge();

  async function merge(preview: MergePreview): Promise<void> {
    await merging.mutateAsync(preview);
    toast({ tone: 'success', title: t('merge.done') });
    onClose();
  }

  return (
    <QueryState query={query} text={membersText}>
      {(preview) => {
        const { kept, dropped, obstacle, sharedClasses } = preview;
        return (
          <Form
            text={membersText}
            write={merging}
            isReady={!obstacle}
            isPinned
            submitLabel={t('merge.action')}
            onCancel={onClose}
            onSubmit={() => merge(preview)}
          >
            {obstacle && <Notice $tone="danger">{t(`errors.${obstacle}`)}</Notice>}
            {!obstacle && kept.account === 'unproven' && <Notice $tone="warning">{t('merge.unproven')}</Notice>}
            <Grid $min={17}>
              <Side title={t('merge.kept')} member={kept} />
              <Side title={t('merge.dropped')} member={dropped} />
            </Grid>
            {kept.account === 'none' && (
              <Row>
                <Button $variant="outline" onClick={() => setSwapped(!isSwapped)}>
                  {t('merge.swap')}
                </Button>
              </Row>
            )}
            {!obstacle && (
              <p>
                {t('merge.effect')} {sharedClasses > 0 && t('merge.sharedClasses', { count: sharedClasses })}{' '}
                <strong>{t('cannotUndo')}</strong>
              </p>
            )}
          </Form>
        );
      }}
    </QueryState>
  );
}

function Side({ title, member }: { title: string; member: MergePreview['kept'] }) {
  const t = useText();
  const format = useFormat();
  const { amount } = useStanding().balance(member);
  const { email, phone, birthday, guardian, holds } = member;
  return (
    <Card as="section" aria-label={title}>
      <Stack $gap={0.5}>
        <Eyebrow>{title}</Eyebrow>
        <Row $gap={0.5}>
          <strong>{member.name}</strong>
          <AccountBadge member={member} />
        </Row>
        <Facts
          facts={[
            [t('fields.email'), email],
            [t('fields.phone'), phone && phoneLabel(phone)],
            [t('fields.birthday'), birthday && format.day(birthday)],
            guardian ? [t('fields.guardian'), guardian.name] : [t('family.title'), format.number(holds.children)],
            [t('fields.classesLeft'), amount],
            [t('fields.bookings'), format.number(holds.bookings)],
            [t('fields.visits'), format.number(member.visits)],
            [t('purchases.title'), format.number(holds.purchases)],
            [t('fields.points'), format.number(member.points)],
            [t('fields.waiver'), t(member.hasWaiver ? 'waiver.signed' : 'waiver.missing')],
          ]}
        />
      </Stack>
    </Card>
  );
}
