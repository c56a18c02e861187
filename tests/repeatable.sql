-- Takes chance and the calendar out of a migrated database. Every suite runs it.

-- Each attempt at a level gets another seed, and the same one in every run.
create or replace function fresh_seed() returns bigint
language sql volatile security definer set search_path = public, pg_temp
return hashtextextended(
    format('%s %s', (select count(*) from levels), (select sum(attempts) from generation_jobs)), 0
);
revoke execute on function fresh_seed from public;
grant execute on function fresh_seed to kare_generator, kare_admin;

-- It is now Wednesday noon in Istanbul, so no test meets a new day or week.
do $$
declare
    here timestamp := now() at time zone 'Europe/Istanbul';
begin
    execute format(
        'create or replace function calendar_shift() returns interval language sql stable return %L::interval',
        make_interval(secs => extract(epoch from date_trunc('week', here) + interval '60 hours' - here))
    );
end $$;
