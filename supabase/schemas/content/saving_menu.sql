-- Deals the places that these rows hold out again, in the order given.
create function private.order_content(kind public.content_kind, keys jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  execute format($order$
    with listed as (
      select key, row_number() over (order by place) as wanted, row_number() over (order by position, key) as held, position
      from jsonb_array_elements_text($1) with ordinality as given (key, place) join public.%1$I t on t.%2$I::text = key
    )
    update public.%1$I t set position = seat.position from listed, listed seat
    where t.%2$I::text = listed.key and seat.held = listed.wanted and t.position <> seat.position
  $order$, kind, private.content_key(kind)) using keys;
end $$;

-- Takes steps on the menu's tables in turn, all or none. Each has a `kind`, and is an edit as `save_content` takes it,
-- `{"key", "version", "delete": true}` or `{"order": [keys]}`.
create function public.save_menu(steps jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  step jsonb;
  kind public.content_kind;
begin
  perform private.begin_content_edit();
  if jsonb_array_length(steps) > 1000 then
    perform private.refuse('too_many_edits');
  end if;
  for step in select jsonb_array_elements(steps) loop
    if coalesce(step ->> 'kind', '') not in ('menu_categories', 'drinks', 'choice_groups', 'drink_options') then
      perform private.refuse('not_editable');
    end if;
    kind := step ->> 'kind';
    if step ? 'order' then
      perform private.order_content(kind, step -> 'order');
    elsif step @> '{"delete": true}' then
      perform public.delete_content(kind, step ->> 'key', (step ->> 'version')::integer);
    else
      perform private.save_edit(kind, step ->> 'key', (step ->> 'version')::integer, coalesce(step -> 'values', '{}'));
    end if;
  end loop;
exception
  when unique_violation then perform private.refuse('already_there');
  when foreign_key_violation then perform private.refuse('content_gone');
end $$;
grant execute on function public.save_menu to authenticated;
