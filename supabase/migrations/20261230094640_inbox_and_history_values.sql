alter type public.booking_write add value 'undo_save';
