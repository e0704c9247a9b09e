import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** Returns a number in E.164, or nothing when it is not one. With no country code it is taken as a US number. */
export function parsePhone(text: string): string | undefined {
  const phone = parsePhoneNumberFromString(text.trim(), { defaultCountry: 'US', extract: false });
  return phone?.isValid() ? phone.number : undefined;
}
