alter type public.booking_write add value 'remove_sample';
