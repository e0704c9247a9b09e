import type { MailSettings } from '@pulso/backend/mail';
import { Refusal } from '@pulso/backend/refusal';

/** These stay out of `Settings`, which child processes are given as words that anyone on the machine can list. */
const meanings = {
  SUPABASE_SECRET_KEY: "the project's secret key, from Settings > API Keys in Supabase",
  SUPABASE_DB_URL: "the project's session pooler address with its password, from Connect in Supabase",
  SMTP_URL: "the mail service's address, with its user and password",
};

type SecretName = keyof typeof meanings;

export const secret = (name: SecretName): string | undefined => process.env[name]?.trim() || undefined;

export function requireSecret(name: SecretName): string {
  const value = secret(name);
  if (!value) throw new Refusal(`${name} is not set. It is ${meanings[name]}.`);
  return value;
}

export const mailSettings = (): MailSettings => ({
  smtpUrl: secret('SMTP_URL'),
  mailFrom: process.env.MAIL_FROM?.trim(),
});
