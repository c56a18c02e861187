-- Dailies

-- A level with the audience `daily` is hidden until a day of its own has begun.
create function has_had_its_day(level uuid) returns boolean
language sql stable security definer set search_path = public, pg_temp
return exists (select from daily_levels where level_id = level and day <= istanbul_day(now()));

create or replace function is_open_level(id uuid, review_status text, audience text, exact_audience text) returns boolean language sql stable
return is_playable(review_status, audience)
    or review_status = 'approved' and (exact_audience = 'solo' or exact_audience = 'pack' and is_in_published_pack(id)
                                       or exact_audience = 'daily' and has_had_its_day(id));

create function may_be_daily(review_status text, audience text, exact_audience text) returns boolean language sql immutable
return is_playable(review_status, audience) or review_status = 'approved' and exact_audience is not distinct from 'daily';

create index waiting_dailies on levels (sort_order) where review_status = 'approved' and exact_audience = 'daily';

-- What a day with nothing scheduled takes.
create function spare_daily() returns uuid language sql stable
return coalesce(
    (select id from levels where review_status = 'approved' and exact_audience = 'daily' and id not in (select daily_level_ids())
     order by sort_order limit 1),
    (select id from levels where is_playable(review_status, audience) and id not in (select daily_level_ids())
     order by sort_order limit 1));

-- Days on which somebody asked for a level and there was none. They break no streak.
create table empty_days (day date primary key);

-- The referee cannot see the levels that wait, so the owner picks.
create function pick_daily() returns void
language sql security definer set search_path = public, pg_temp as $$
    insert into daily_levels (day, level_id) select istanbul_day(now()), id from spare_daily() id where id is not null
    on conflict (day) do update
    set level_id = excluded.level_id, scheduled_by = null, replaced = daily_levels.replaced || daily_levels.level_id
    where not exists (select from levels where id = daily_levels.level_id and review_status = 'approved');
    insert into empty_days select today from istanbul_day(now()) today
    where not exists (select from daily_levels where day = today) on conflict do nothing;
$$;

-- To a function of an earlier release a `daily` level looks withdrawn, and it would replace it.
create function keep_daily() returns trigger language plpgsql as $$
begin
    return case when not exists (select from levels where id = old.level_id) then new end;
end $$;

create trigger keep before update on daily_levels for each row when (current_user = 'kare_referee') execute function keep_daily();

alter policy guests_read_today on daily_levels to kare_guest, kare_player using (day <= istanbul_day(now()));
alter policy guests_read_today on daily_levels rename to phones_read_begun_days;
grant select (day, level_id) on daily_levels to kare_player;
alter policy referee_picks_today on daily_levels
    using (day <= istanbul_day(now()) or exists (select from levels where id = level_id));

-- The days on which a player finished that day's level. They stand if the level is withdrawn.
create table daily_finishes (
    user_id uuid not null references users on delete cascade,
    day date not null,
    primary key (user_id, day)
);

insert into daily_finishes
select distinct user_id, day from daily_levels daily join level_progress progress on progress.level_id = any (replaced || daily.level_id)
where istanbul_day(completed_at) = day;

-- Packs

alter table packs add column unlock_after integer not null default 0 check (unlock_after >= 0);
grant select (unlock_after) on packs to kare_guest, kare_player;

-- Levels whose answers phones may have downloaded. None is ever ranked again.
create table offline_levels (level_id uuid primary key references levels on delete cascade);

create function note_offline_levels() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if tg_table_name = 'packs' then
        insert into offline_levels select level_id from pack_places where pack_id = new.id and level_id is not null on conflict do nothing;
    else
        insert into offline_levels select new.level_id from packs where id = new.pack_id and offline and published on conflict do nothing;
    end if;
    return null;
end $$;

create trigger note_offline after update of published on packs
for each row when (new.offline and new.published) execute function note_offline_levels();
create trigger note_offline after insert or update of level_id on pack_places
for each row when (new.level_id is not null) execute function note_offline_levels();

create function is_offline_level(level uuid) returns boolean language sql stable
return exists (select from offline_levels where level_id = level)
    or exists (select from pack_places join packs on packs.id = pack_id where level_id = level and offline);

-- The only answers that a guest can read.
create function offline_answers(pack uuid) returns table (level_id uuid, start_x integer, start_y integer, direction text, answer text)
language sql stable security definer set search_path = public, pg_temp as $$
    select level_id, start_x, start_y, direction, answer
    from packs join pack_places on pack_id = packs.id join levels on levels.id = level_id join level_words using (level_id)
    where packs.id = pack and offline and published and review_status = 'approved' and exact_audience = 'pack'
$$;

-- Progress

alter table level_progress
    -- Counts the saves that changed something.
    add column version integer not null default 0,
    add column clock_started_at timestamptz;
grant insert (version), update (version) on level_progress to kare_player;

create function revealed_letters(level uuid) returns jsonb
language sql stable security definer set search_path = public, pg_temp
return (select coalesce(jsonb_agg(jsonb_build_object('row', y, 'col', x, 'letter', letter) order by y, x), '[]') from (
    select distinct y, x, substr(answer, place + 1, 1) as letter
    from levels join level_words on level_id = id join level_progress using (level_id), generate_series(0, length - 1) place,
         lateral (select start_y + place * (direction = 'down')::integer, start_x + place * (direction = 'across')::integer) cell (y, x)
    where id = level and is_open_level(id, review_status, audience, exact_audience)
      and user_id = caller_id() and y || ',' || x = any (revealed_cells)) letters);

-- Deleting an account does not stop a clock.
alter table forgotten_play add column clock_started_at timestamptz;

create function keep_clocks() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into forgotten_play (key, clock_started_at)
    select forgotten_key(user_id, level_id), clock_started_at from level_progress where user_id = old.id and clock_started_at is not null
    on conflict (key) do update set clock_started_at = excluded.clock_started_at;
    return old;
end $$;

create trigger keep_clocks before delete on users for each row execute function keep_clocks();

create or replace function restore_hints() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    kept forgotten_play;
begin
    select * into kept from forgotten_play where key = forgotten_key(new.user_id, new.level_id);
    new.revealed_cells := coalesce(kept.revealed_cells, new.revealed_cells);
    new.clock_started_at := coalesce(kept.clock_started_at, new.clock_started_at);
    return new;
end $$;

-- Boards

alter table awards
    -- An offline level's award, and one for something that a deleted account had finished, is on no board.
    add column is_ranked boolean not null default true,
    add column is_voided boolean not null default false;
alter table users add column voided_from date;

create or replace function pay_once() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if (select was_paid from forgotten_play where key = forgotten_key(new.user_id, coalesce(new.level_id, new.puzzle_id))) then
        new.points := 0;
        new.is_ranked := false;
    elsif new.level_id is not null then
        new.is_ranked := not exists (select from offline_levels where level_id = new.level_id);
    end if;
    return new;
end $$;

create or replace trigger count_solo after insert on awards
for each row when (new.team_id is null and new.is_ranked) execute function count_solo_award();

-- Solves that were faster than anybody types.
create table flagged_solves (
    user_id uuid not null references users on delete cascade,
    level_id uuid not null references levels,
    seconds double precision not null,
    letters integer not null,
    finished_at timestamptz not null default clock_timestamp(),
    id uuid not null default gen_random_uuid(),
    primary key (user_id, level_id)
);

create index on flagged_solves (finished_at, id);

-- A level's board.
create table level_times (
    user_id uuid not null references users on delete cascade,
    level_id uuid not null,
    -- With the time that hints add.
    seconds bigint not null,
    points bigint not null,
    reached_at timestamptz not null,
    is_hidden boolean not null,
    primary key (user_id, level_id)
);

create index level_ranking on level_times (level_id, seconds, reached_at, user_id) include (points) where not is_hidden;

-- How many share each time, so that a rank costs no more on a crowded board.
create table level_time_counts (
    level_id uuid not null,
    seconds bigint not null,
    players bigint not null,
    primary key (level_id, seconds)
) with (fillfactor = 70);

create function count_level_time() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    change integer := (new.is_hidden is false)::integer - (old.is_hidden is false)::integer;
begin
    if change <> 0 then
        insert into level_time_counts values (coalesce(new.level_id, old.level_id), coalesce(new.seconds, old.seconds), change)
        on conflict (level_id, seconds) do update set players = level_time_counts.players + change;
    end if;
    return null;
end $$;

create trigger count_time after insert or update or delete on level_times for each row execute function count_level_time();

create function hide_level_times() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    update level_times set is_hidden = new.banned or is_voided from awards
    where level_times.user_id = new.id and (awards.user_id, awards.level_id) = (new.id, level_times.level_id)
      and is_hidden <> (new.banned or is_voided);
    return null;
end $$;

create trigger hide_times after update of banned, voided_from on users for each row execute function hide_level_times();

-- Voids what the player has earned from that day on, and nothing else; null voids nothing.
create function void_awards(player uuid, first_day date) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    -- An award holds this row too, so it is either seen here or counted afterwards.
    is_banned boolean := (select banned from users where id = player for no key update);
begin
    update awards set is_voided = not is_voided
    where user_id = player and is_voided <> coalesce(istanbul_day(awarded_at) >= first_day, false);
    delete from standings where holder_id = player and board like 'solo%';
    perform add_points('solo', player, points, awarded_at, is_banned) from (
        select points, awarded_at from awards where user_id = player and team_id is null and is_ranked and not is_voided
        order by awarded_at) earned;
    update users set voided_from = first_day where id = player;
end $$;

-- Rate limits

-- Under a hash of the player and the action, so that it outlives the account and names nobody.
create table rate_limits (
    key bytea primary key,
    -- When the whole allowance is back.
    full_at timestamptz not null
) with (fillfactor = 70);

-- Takes one of the caller's `allowance`, which comes back evenly over `period`. Gives 0, or the seconds to wait.
create function spend(action text, allowance integer, period interval) returns integer
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    own bytea := sha256(uuid_send(caller_id()) || convert_to(action, 'UTF8'));
    moment timestamptz := now() + calendar_shift();
    cost interval := greatest(period / allowance, '0');
begin
    insert into rate_limits values (own, moment + cost)
    on conflict (key) do update set full_at = greatest(rate_limits.full_at, moment) + cost
    where rate_limits.full_at + cost <= moment + period;
    if found then
        return 0;
    end if;
    return (select greatest(1, ceil(extract(epoch from full_at + cost - period - moment))) from rate_limits where key = own);
end $$;

-- Stats and insights

-- How long a finished level took: by the server's clock if that ran, and else as the app said.
create function solve_seconds(progress level_progress) returns integer language sql stable
return case when progress.completed_at is not null
             and not exists (select from flagged_solves where (user_id, level_id) = (progress.user_id, progress.level_id))
    then coalesce(floor(extract(epoch from progress.completed_at - progress.clock_started_at)), nullif(progress.time_spent, 0)) end;

-- As the owner, since a level that was withdrawn still counts.
create function my_solves() returns table (difficulty text, seconds integer, hints integer)
language sql stable security definer set search_path = public, pg_temp as $$
    select target_difficulty, solve_seconds(level_progress), cardinality(revealed_cells)
    from level_progress join levels on id = level_id where user_id = caller_id() and completed_at is not null
$$;

-- Admins may know how a level was played, and not by whom.
create function level_plays(level uuid) returns table (is_finished boolean, seconds integer, revealed_cells text[])
language sql stable security definer set search_path = public, pg_temp as $$
    select completed_at is not null, solve_seconds(level_progress), revealed_cells from level_progress where level_id = level
$$;

-- The hints of so many finished `plays` of each of the `latest` levels that have any.
create function sampled_finishes(latest integer, plays integer) returns table (level_id uuid, revealed_cells text[])
language sql stable security definer set search_path = public, pg_temp as $$
    select id, revealed_cells
    from (select id from levels where sort_order is not null and exists (select from awards where level_id = levels.id)
          order by sort_order desc limit latest) played,
         lateral (select revealed_cells from level_progress where level_id = id and completed_at is not null limit plays) finishes
$$;

revoke execute on function has_had_its_day, pick_daily, note_offline_levels, offline_answers, revealed_letters, keep_clocks,
    count_level_time, hide_level_times, void_awards, spend, my_solves, level_plays, sampled_finishes from public;
grant execute on function has_had_its_day to kare_guest, kare_player, kare_referee;
grant execute on function pick_daily to kare_referee;
grant execute on function offline_answers to kare_guest;
grant execute on function revealed_letters, spend, my_solves to kare_player;
grant execute on function void_awards, level_plays, sampled_finishes to kare_admin;

alter table empty_days enable row level security;
alter table daily_finishes enable row level security;
alter table offline_levels enable row level security;
alter table flagged_solves enable row level security;
alter table level_times enable row level security;
alter table level_time_counts enable row level security;
alter table rate_limits enable row level security;

grant select on empty_days, daily_finishes to kare_player;
create policy players_read on empty_days for select to kare_player using (true);
create policy players_own on daily_finishes for select to kare_player using (user_id = (select caller_id()));
grant insert on daily_finishes, flagged_solves to kare_referee;
create policy referee_notes_today on daily_finishes for insert to kare_referee
    with check (user_id = (select caller_id()) and day = istanbul_day(now()));
create policy referee_flags on flagged_solves for insert to kare_referee with check (user_id = (select caller_id()));
grant select on flagged_solves, offline_levels to kare_admin;
create policy admins_read on flagged_solves for select to kare_admin using (true);
create policy admins_read on offline_levels for select to kare_admin using (true);
grant select, insert on level_times to kare_referee;
create policy referee_keeps on level_times to kare_referee using (true) with check (user_id = (select caller_id()));
grant select on level_time_counts to kare_referee;
create policy referee_reads on level_time_counts for select to kare_referee using (true);
